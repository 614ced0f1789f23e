/** A student's report is shown in place of the overview while the address names it, so no script is needed. */
export const PAGE_STYLE = `
:root { color-scheme: light dark; --line: #8884; --faint: #8881; --good: #1a7f37; --bad: #c4252f; --doubt: #8a5c00; --link: #0b5cc4; }
@media (prefers-color-scheme: dark) { :root { --good: #56d364; --bad: #ff8a82; --doubt: #e3b341; --link: #7db9ff; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 76rem; margin: 0 auto; padding: 1rem; overflow-wrap: anywhere; }
h1 { font-size: 1.5rem; margin: 0; }
h2 { font-size: 1rem; margin: 1.2rem 0 .4rem; }
a { color: var(--link); }
p, ul { margin: .2rem 0; }
ul { padding-left: 1.1rem; }
.panels { display: grid; gap: 0 2rem; grid-template-columns: repeat(auto-fit, minmax(min(17rem, 100%), 1fr)); }
table { border-collapse: collapse; }
th, td { padding: .15rem .4rem; text-align: left; font-weight: normal; }
.bars { width: 100%; }
.bars th, .bars td { padding: 0 .4rem 0 0; white-space: nowrap; font-variant-numeric: tabular-nums; }
.bars td:last-child { width: 60%; }
.bar { height: .7rem; background: var(--link); }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
.scroll { overflow: auto; max-height: 88vh; scroll-padding-top: 9rem; border: 1px solid var(--line); }
.matrix { width: 100%; overflow-wrap: normal; }
.matrix tbody tr { border-top: 1px solid var(--line); }
.matrix tbody tr:is(:hover, :focus-within) td { background: var(--faint); }
.matrix thead th { position: sticky; top: 0; z-index: 2; vertical-align: bottom; font-weight: 600; background: Canvas; }
.matrix tr > :first-child { position: sticky; left: 0; min-width: 7rem; max-width: 16rem; overflow-wrap: anywhere; background: Canvas; }
.matrix thead th:first-child { z-index: 3; }
.matrix .rule span { writing-mode: vertical-rl; rotate: 180deg; white-space: nowrap; }
.matrix .rule, .good, .bad, .doubt { text-align: center; }
.notes { min-width: 12rem; }
.good { color: var(--good); }
.bad { color: var(--bad); background: #e5484d22; font-weight: 700; }
.doubt { color: var(--doubt); background: #e3b34133; font-weight: 700; }
.report:not(:target), body:has(.report:target) main { display: none; }
.report { scroll-margin-top: 1rem; outline: none; }
pre { padding: .8rem; overflow-x: auto; background: var(--faint); font: 13px/1.35 ui-monospace, monospace; }
`;
