// Parsing a bundle can take as long as starting Node, so the build saves V8's parsed form of it.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 does not know that prefix
const { existsSync, readFileSync, writeFileSync } = require('fs');
const { dirname } = require('path');
const { compileFunction } = require('vm');

const parsedFileOf = (file) => `${file}.${process.version}-${process.arch}.parsed`;

function parse(file, options) {
  const names = ['module', 'require', '__dirname'];
  return compileFunction(readFileSync(file, 'utf8'), names, { filename: file, ...options });
}

exports.saveParsed = (file) => {
  writeFileSync(parsedFileOf(file), parse(file, { produceCachedData: true }).cachedData);
};

exports.load = (file) => {
  // Only `require` reads source maps.
  if (process.env.HUNTER_DEBUG || !existsSync(parsedFileOf(file))) return require(file);
  const bundle = { exports: {} };
  parse(file, { cachedData: readFileSync(parsedFileOf(file)) })(bundle, require, dirname(file));
  return bundle.exports;
};
