import { execFile } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../", import.meta.url));

export interface Finished {
  ok: boolean;
  stdout: string;
  stderr: string;
}

export interface Diagnostic {
  file: string;
  line: number;
  message: string;
}

const STRICT = {
  strict: true,
  module: "nodenext",
  target: "es2023",
  types: ["node"],
  verbatimModuleSyntax: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
};

/** A user's project in a temporary folder, with the built package installed. */
export class Project {
  readonly folder: string;

  constructor() {
    if (!existsSync(join(root, "dist/types"))) throw new Error("run `npm run build` first");
    this.folder = mkdtempSync(join(tmpdir(), "backtrail-project-"));
    this.write("package.json", `{ "type": "module" }`);
    const modules = join(this.folder, "node_modules");
    mkdirSync(modules);
    symlinkSync(root, join(modules, "backtrail"), "junction");
    for (const name of ["zod", "ts-pattern", "vitest", "@types"]) {
      symlinkSync(join(root, "node_modules", name), join(modules, name), "junction");
    }
  }

  write(file: string, text: string | Uint8Array): void {
    mkdirSync(dirname(join(this.folder, file)), { recursive: true });
    writeFileSync(join(this.folder, file), text);
  }

  node(...args: string[]): Promise<Finished> {
    const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined, NO_COLOR: "1" };
    const options = { cwd: this.folder, env, timeout: 50_000, killSignal: "SIGKILL" as const };
    return new Promise((resolve) => {
      execFile(process.execPath, args, options, (error, stdout, stderr) =>
        resolve({ ok: !error, stdout, stderr: error?.killed ? "it did not end" : stderr }),
      );
    });
  }

  /** What one strict run of tsc says of these files. */
  async typeErrors(files: string[], options: object = {}): Promise<Diagnostic[]> {
    const compilerOptions = { ...STRICT, ...options };
    this.write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const { ok, stdout, stderr } = await this.node(tsc, "--pretty", "false");
    const errors = [...stdout.matchAll(/^(.+)\((\d+),\d+\): error (.*(?:\n .*)*)/gm)].map(
      ([, file, line, message]) => ({ file, line: Number(line), message }),
    );
    const isElsewhere = errors.some(({ file }) => !files.includes(file));
    if (isElsewhere || ok !== (errors.length === 0)) throw new Error(`tsc: ${stdout}${stderr}`);
    return errors;
  }

  remove(): void {
    rmSync(this.folder, { recursive: true });
  }
}
