// Installs the tarball outside the checkout by the README's own steps, and uses it there.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { isBlue, launch, root, Tab } from "./browser.js";
import { above } from "./consumer/checks.js";

const folder = mkdtempSync(join(tmpdir(), "ambient-liquid-"));
after(() => rmSync(folder, { recursive: true, force: true }));
// The user's programs are no part of this run of tests.
const { NODE_TEST_CONTEXT: _, ...inherited } = process.env;
const options = { cwd: folder, env: { ...inherited, AMBIENT: root.slice(0, -1) }, encoding: "utf8" };

const blocksOf = (text, language) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map((block) => block[1]);
const steps = readFileSync(`${root}README.md`, "utf8")
    .split("\n## ")
    .find((section) => section.startsWith("A poured glass in three.js"));
const [installing, serving] = blocksOf(steps, "sh");

function succeed(command, ...flags) {
    const { status, stdout, stderr } = spawnSync(command, flags, options);
    assert.equal(status, 0, stdout + stderr);
    return stdout;
}

let isInstalled = false;

function install() {
    if (isInstalled) return;
    succeed("bash", "-e", "-c", installing);
    isInstalled = true;
}

/** Copies the user's programs in, where the package is found as a user's would be. */
function copyConsumer() {
    install();
    cpSync(`${root}tests/web/consumer`, join(folder, "consumer"), { recursive: true });
    writeFileSync(join(folder, "consumer/package.json"), '{ "type": "module" }');
}

function addressOf(server) {
    return new Promise((resolve, reject) => {
        let said = "";
        server.stdout.on("data", (text) => {
            said += stripVTControlCharacters(String(text));
            const [address] = said.match(/http:\/\/localhost:\d+\//) ?? [];
            if (address) resolve(address);
        });
        server.on("exit", () => reject(new Error(`the server stopped: ${said}`)));
    });
}

test("package: the README's steps pour a glass in three.js", async (context) => {
    install();
    writeFileSync(join(folder, steps.match(/Save this as `(.+?)`/)[1]), blocksOf(steps, "html")[0]);
    const server = spawn("bash", ["-c", serving], { ...options, detached: true, stdio: ["ignore", "pipe", "inherit"] });
    context.after(() => process.kill(-server.pid));
    const address = await addressOf(server);
    const browser = await launch();
    context.after(() => browser.close());

    const tab = await new Tab().start(browser, address, { viewport: { width: 660, height: 550 } });
    await tab.page.goto(address);
    await tab.page.waitForFunction('advance(1, false), document.getElementById("amount").textContent', null, {
        polling: 100,
    });
    const lowerGlass = [335, 380, 385, 430];
    assert.equal((await tab.look("readme-start")).share(isBlue, lowerGlass), 0);
    await tab.wait(2.8);
    await tab.look("readme-pouring");
    await tab.wait(3.5);
    above((await tab.look("readme-poured")).share(isBlue, lowerGlass), 0.9);
    above(await tab.read("amount"), 248);
    await tab.close();
});

for (const program of ["world", "solids", "syncing", "fluid", "three", "motion", "aside"]) {
    test(`package: consumer/${program}.js passes in Node`, (context) => {
        copyConsumer();
        const report = succeed(process.execPath, "--test-reporter=spec", `consumer/${program}.js`);
        for (const line of report.split("\n").filter((line) => /^[^ℹ]/.test(line))) context.diagnostic(line);
    });
}

test("package: its types take right calls and refuse wrong ones", () => {
    copyConsumer();
    const tools = `${root}examples/js/node_modules`;
    symlinkSync(`${tools}/@types`, join(folder, "node_modules/@types"));
    succeed(
        `${tools}/.bin/tsc`,
        "--noEmit",
        "--strict",
        "--target",
        "es2022",
        "--module",
        "nodenext",
        "consumer/types.ts",
    );
});

test("package: the guide's programs run, and print what they say", () => {
    install();
    const pages = ["docs/guides/javascript.md", "examples/js/README.md"];
    const programs = pages.flatMap((page) => blocksOf(readFileSync(root + page, "utf8"), "js"));
    above(programs.length, 1);
    for (const program of programs) {
        const promised = [...program.matchAll(/console\.log.*\/\/ (.*)/g)].map((line) => `${line[1]}\n`);
        assert.equal(succeed(process.execPath, "--input-type=module", "--eval", program), promised.join(""));
    }
});
