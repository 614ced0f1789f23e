#!/usr/bin/env node
// An old Node must get as far as the message, so this file uses no recent syntax.
// biome-ignore-all lint/style/useNodejsImportProtocol: Node 12 does not know that prefix
const { existsSync } = require('fs');
const { join } = require('path');
const { load } = require('./bundles.js');

const dist = join(__dirname, '..', 'dist');
const [major, minor] = process.versions.node.split('.').map(Number);

function refuse(cause) {
  console.error(`hunter: ${cause}`);
  process.exitCode = 2;
}

if (process.env.HUNTER_DEBUG && major >= 20) process.setSourceMapsEnabled(true);

if (major < 20 || (major === 20 && minor < 20)) {
  refuse(`needs Node 20.20 or later, and this is Node ${process.versions.node}`);
} else if (!existsSync(join(dist, 'quick.cjs'))) {
  refuse("not built yet. Run `npm ci` in the project's folder.");
} else if (!load(join(dist, 'quick.cjs')).playIfPiped(process.argv.slice(2))) {
  load(join(dist, 'main.cjs'));
}
