#!/usr/bin/env node
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const bundle = join(__dirname, '..', 'dist', 'hunter.cjs');

if (existsSync(bundle)) {
  require(bundle);
} else {
  console.error("hunter: not built yet. Run `npm ci` in the project's folder.");
  process.exitCode = 2;
}
