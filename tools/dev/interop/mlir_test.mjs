// Gives mlir-opt and spvfit a seeded set of good and damaged `#spirv.target_env` attributes. The
// two must accept the same, and spvfit must read the same from an attribute as from mlir-opt's
// print of it.
// usage: node mlir_test.mjs SPVFIT WORK_DIRECTORY
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";

const [spvfit, work] = process.argv.slice(2);
const GOOD = 100;
const DAMAGED = 500;

let state = 1;
const below = (n) => (state = (state * 48271) % 0x7fffffff) % n;
const pick = (items) => items[below(items.length)];
const words = (text) => text.split(" ");
const some = (items, most) => Array.from({ length: below(most + 1) }, () => pick(items));
const shuffled = (items) =>
  items.map((it) => [below(1000), it]).sort((a, b) => a[0] - b[0]).map((it) => it[1]);
const namesIn = (table) => readFileSync(`profiles/mlir/${table}.inc`, "utf8").match(/(?<=")\w+(?=")/g);

const capabilities = namesIn("capabilities");
const extensions = namesIn("extensions");
const types = words("f16 f32 f64 bf16 f8E4M3FN f8E5M2 i8 si16 ui32 i64");
const number = () => pick(words("1 8 16 32 64 0x100 1024 049152 2147483647"));
// MLIR drops whatever follows the body of the long form, unread, so that form is never damaged.
let usesLongForm = true;
const attribute = (kind, body) =>
  usesLongForm && below(4) == 0 ? `#spirv<${kind}<${body}>>` : `#spirv.${kind}<${body}>`;

function matrix(kind) {
  const scope = pick(words("Subgroup Workgroup Device QueueFamily"));
  const fields = [
    ...words("m n k").map((it) => `${it}_size = ${number()}`),
    ...words("a b c result").map((it) => `${it}_type = ${pick(types)}`),
    `scope = ${below(2) ? `<${scope}>` : attribute("scope", scope)}`,
    ...(kind == "khr" ? [`acc_sat = ${pick(words("true false"))}`] : []),
  ];
  return attribute(`coop_matrix_props_${kind}`, shuffled(fields).join(", "));
}

function good() {
  const axis = () => number() + pick(["", " : i32", " : i64", " : index"]);
  const limits = [
    ...words(
      "max_compute_shared_memory_size max_compute_workgroup_invocations subgroup_size " +
        "min_subgroup_size max_subgroup_size",
    ).map((it) => `${it} = ${number()}`),
    `max_compute_workgroup_size = [${axis()}, ${axis()}, ${axis()}]`,
    ...words("khr nv").map((it) => `cooperative_matrix_properties_${it} = [${some([it], 2).map(matrix)}]`),
  ].filter(() => below(3) == 0);
  const device = [
    pick(words("AMD Apple ARM Broadcom Imagination Intel NVIDIA Qualcomm SwiftShader")),
    pick(words("CPU DiscreteGPU IntegratedGPU Other")),
    number(),
  ].slice(0, below(4));
  const parts = [
    attribute("vce", `v1.${below(7)}, [${some(capabilities, 5)}], [${some(extensions, 3)}]`),
    below(2) ? `api=${pick(words("Vulkan OpenCL Metal WebGPU Unknown"))}` : "",
    device.join(":"),
    attribute("resource_limits", shuffled(limits).join(", ")),
  ];
  return attribute("target_env", parts.filter(Boolean).join(pick([", ", ",", ",\n  ", ", // c\n"])));
}

function damaged() {
  usesLongForm = false;
  const tokens = good().match(/\s*(\/\/.*\n|#?[\w.]+|\S)/g);
  const at = below(tokens.length);
  const stranger = () => " " + pick(words("< > [ ] , : = 0 1.5 4294967296 v1.7 v2.0 api Shader #x i32"));
  pick([
    () => tokens.splice(at, 1),
    () => tokens.splice(at, 0, " " + tokens[at]),
    () => tokens.splice(at, 0, stranger()),
    () => tokens.splice(at, 1, stranger()),
    () => tokens.splice(at, 1, " " + pick(tokens)),
    () => tokens.splice(at, 2, ...tokens.slice(at, at + 2).reverse()),
    () => (tokens[at] = tokens[at].slice(0, -1)),
    () => (tokens[at] = tokens[at].toLowerCase()),
    () => (tokens[at] = " " + tokens[at]),
    () => (tokens[tokens.findLastIndex((it) => /^\s*\d/.test(it))] = pick([" -1", " 0", " 1, 1"])),
    () => (tokens.length = at + 1),
  ])();
  return tokens.join("");
}

// MLIR checks the syntax and little more, so it takes values that no device could have.
// docs/mlir.md lists them, and spvfit must refuse them.
function isMeaningful(text, printed) {
  const size = printed.match(/workgroup_size = \[(.*?)\](?=[,>])/)?.[1];
  const rows = [...printed.matchAll(/properties_(khr|nv) = \[(.*?)\]/g)];
  return (
    !/-\d/.test(text) &&
    !/[mnk]_size = 0/.test(printed) &&
    (size == null || /^(\d+( : (i\d+|index))?(, |$)){3}$/.test(size)) &&
    rows.every(([, kind, list]) => RegExp(`^(#spirv.coop_matrix_props_${kind}<[^#]*>(, |$))*$`).test(list)) &&
    [...printed.matchAll(/_type = (\w+)/g)].every(([, it]) => types.includes(it) || /^[su]?i(8|16|32|64)$/.test(it))
  );
}

function importProfile(text) {
  writeFileSync(`${work}/case.mlir`, text);
  return spawnSync(spvfit, ["profile", "import", `${work}/case.mlir`], { encoding: "utf8" });
}

const cases = [...Array.from({ length: GOOD }, good), ...Array.from({ length: DAMAGED }, damaged)].map(
  (it, i) => `module @case${i} attributes {spirv.target_env = ${it}\n} {}`,
);
// mlir-opt prints a module even after some errors. Each case gets the same number of lines, so
// that an error's line tells its case.
const LINES = 20;
const { stdout, stderr } = spawnSync("mlir-opt", ["--split-input-file"], {
  input: cases.map((it) => it + "\n".repeat(LINES - it.split("\n").length)).join("// -----\n"),
  encoding: "utf8",
  maxBuffer: Infinity,
});
const failed = new Set([...stderr.matchAll(/<stdin>:(\d+) offset .* error:/g)].map((it) => it[1] / LINES));

const counts = { accepted: 0, refused: 0, meaningless: 0, wrong: 0 };
cases.forEach((text, i) => {
  const printed = stdout.match(RegExp(`^module @case${i} .*= #spirv.target_env<.*`, "m"))?.[0];
  const expected = !printed || failed.has(i) ? "refused" : isMeaningful(text, printed) ? "accepted" : "meaningless";
  const ours = importProfile(text);
  const isRight =
    i < GOOD
      ? expected == "accepted" && ours.status == 0 && ours.stdout == importProfile(printed).stdout
      : ours.status == (expected == "accepted" ? 0 : 2);
  ++counts[isRight ? expected : "wrong"];
  if (!isRight) console.error(`should be ${expected}:\n${text}\n${ours.stderr}`);
});
console.log("mlir-opt and spvfit on", cases.length, "attributes:", counts);
process.exitCode = counts.wrong ? 1 : 0;
