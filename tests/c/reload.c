// Loads, uses and unloads the library at the given path twice, as an engine's editor does.
#include <ambient/c.h>

#include <dlfcn.h>
#include <stdio.h>

static int fails(const char* why) {
    fprintf(stderr, "reload: %s\n", why);
    return 1;
}

int main(int count, char** arguments) {
    if (count != 2) return fails("give the library's path");
    for (int turn = 0; turn < 2; ++turn) {
        void* library = dlopen(arguments[1], RTLD_NOW);
        if (library == NULL) return fails(dlerror());
#define FIND(name) __typeof__(name)* call_##name = (__typeof__(name)*)dlsym(library, #name)
        FIND(ambient_context_create);
        FIND(ambient_context_destroy);
        FIND(ambient_world_create);
        FIND(ambient_world_step);

        AmbientContext* context;
        AmbientWorld world;
        if (call_ambient_context_create(NULL, &context).code != AMBIENT_OK ||
            call_ambient_world_create(context, NULL, &world).code != AMBIENT_OK ||
            call_ambient_world_step(context, world, 0.01f).code != AMBIENT_OK)
            return fails("a call was refused");
        call_ambient_context_destroy(context);

        if (dlclose(library) != 0) return fails(dlerror());
        if (dlopen(arguments[1], RTLD_NOW | RTLD_NOLOAD) != NULL)
            return fails("the library is still loaded after dlclose");
    }
    return 0;
}
