-- Types into buffers that are never saved, and waits for their diagnostics.
local project = arg[1]

local function shown()
  return vim.tbl_map(function(it)
    return ("%d:%d-%d %s"):format(it.lnum + 1, it.col, it.end_col, it.code)
  end, vim.diagnostic.get(0))
end

local function expect(what, diagnostics)
  local arrived = vim.wait(20000, function() return vim.deep_equal(shown(), diagnostics) end, 10)
  assert(arrived, ("%s: expected %s, got %s"):format(what, vim.inspect(diagnostics), vim.inspect(shown())))
  io.write("Neovim: ", what, "\n")
end

local function set_line(number, text) vim.api.nvim_buf_set_lines(0, number - 1, number, true, { text }) end

local function start(name, lines)
  vim.cmd.edit(project .. "/" .. name)
  vim.api.nvim_buf_set_lines(0, 0, -1, true, lines)
end

start("a b.comp", { "#version 450", "void main() {", "  double d = 1;", "}" })
expect("a finding is on its line", { "3:2-15 unsupported-capability" })
set_line(3, "  float d = 1;")
expect("mending the line clears it", {})
-- Neovim's columns are bytes.
set_line(3, "  /* é😀 */ oops;")
expect("columns allow for wide characters", { "3:15-19 compile-error" })
set_line(3, "  double d = 1;")
expect("the finding comes back", { "3:2-15 unsupported-capability" })
vim.fn.writefile({ "profiles: [h100]" }, project .. "/spvfit.yaml")
expect("a change to the configuration on disk clears it", {})

start("b.spvasm", { "OpCapability Shader", "OpNonsense" })
expect("assembly is checked", { "2:0-10 malformed-module" })
assert(#vim.fn.readdir(project) == 1, "a buffer was saved")
