
CREATE FUNCTION agentrel._html_style() RETURNS text
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN $css$
:root { color-scheme: light; --page: #f3f5f8; --card: #fff; --ink: #1c2533; --quiet: #566174; --rule: #e1e6ee; --tint: #edf0f5;
        --name: #1d55ad; --bad: #b92b27; --line: #2463c4; --band: #d5e3f8; --amber: #b86e00; --marked: #fff3dc }
@media screen and (prefers-color-scheme: dark) {
    :root { color-scheme: dark; --page: #11151b; --card: #1a2029; --ink: #e4e9f1; --quiet: #a3aebf; --rule: #303948; --tint: #283140;
            --name: #8db8ff; --bad: #ff8f87; --line: #6ea5ff; --band: #273c5c; --amber: #f0b04a; --marked: #3a2f18 }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 'Segoe UI', Helvetica, Arial, sans-serif;
       print-color-adjust: exact }
main { max-width: 980px; margin: auto; padding: 28px 20px; overflow-wrap: anywhere }
h1 { margin: 0; font-size: 26px }
h2 { margin: 0 0 12px; font-size: 18px }
h3 { margin: 0 0 4px; font-size: 15px }
p { margin: 0 0 10px }
small, .aside, .key, th, dd, footer { color: var(--quiet); font-size: 13px; font-weight: normal }
code { padding: 1px 5px; border-radius: 4px; background: var(--tint); font-size: 12px }
.aside, .key { margin: 8px 0 0 }
.lead { margin: 12px 0; font-size: 17px }
.warning { margin: 12px 0; padding: 10px 14px; border-left: 4px solid var(--amber); background: var(--marked) }
section { margin: 14px 0; padding: 16px 18px; border: 1px solid var(--rule); border-radius: 8px; background: var(--card) }
.name { color: var(--name) }
.worse { color: var(--bad) }

table { width: 100%; margin-top: 8px; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: 6px 14px 6px 0; text-align: left; vertical-align: top }
td { border-top: 1px solid var(--rule) }
th, .figures td:not(:first-child) { overflow-wrap: normal }
td :is(.name, span) { display: inline-block; min-width: 8em; overflow-wrap: anywhere }
.figures :is(th, td):not(:first-child) { padding: 6px 0 6px 12px; text-align: right }
.figures td small, .steps td small, .incidents small { display: block }
.incidents small::first-letter { text-transform: uppercase }
.incidents td:first-child .name { display: inline }
.incidents td + td { min-width: 6em }

.succeeded { --colour: #2e9b5f } .failed { --colour: #dc4a3b } .died { --colour: #9a4fb8 } .hung { --colour: #d9930d }
.unchecked { --colour: #8d99ab } .cancelled { --colour: #a08468 } .waiting { --colour: #35a9ad } .running { --colour: #7fadee }
.reason { --colour: #dc4a3b } .skipped { --colour: #d9930d }
.unexplained { --colour: repeating-linear-gradient(135deg, #8d99ab 0 3px, var(--tint) 3px 6px) }
.bar { display: flex; height: 14px }
.bar i { flex-basis: 0; min-width: 2px; background: var(--colour) }
.bar .rest { min-width: 0; background: none }
div.bar { gap: 1px; height: 20px; margin-bottom: 4px; border-radius: 4px; overflow: hidden }
div.before { height: 8px }
.tiles { display: grid; grid-template-columns: repeat(auto-fit, minmax(125px, 1fr)); gap: 14px; margin-top: 14px }
.tiles > div { padding-top: 6px; border-top: 3px solid var(--colour) }
.tiles > div > * { display: block }
.tiles b { font-size: 26px; line-height: 1.2 }
.bars { margin: 8px 0 0; padding: 0; list-style: none; font-size: 13px }
.bars li { display: grid; grid-template-columns: minmax(0, 5fr) minmax(0, 2fr) minmax(3em, max-content); gap: 8px;
           align-items: center; padding: 3px 0 }
.bars .name { display: inline-block }
.bars li > b { text-align: right; white-space: nowrap }
.path li { position: relative; margin-left: 4px; padding-left: 14px; border-left: 2px solid var(--line) }
.path li::before { content: ''; position: absolute; left: -5px; width: 8px; height: 8px; border-radius: 4px; background: var(--line) }

.fixes { margin: 0; padding: 0 0 0 28px }
.fixes li { padding: 10px 0 8px 2px; border-top: 1px solid var(--rule) }
.fixes li::marker { font-weight: bold }
.fixes p { margin: 0 0 4px }
.fixes h3 { display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 16px }
summary { padding: 4px 0; color: var(--name); font-size: 13px; cursor: pointer }
.steps { table-layout: fixed; margin: 0 0 6px; font-size: 13px }
.steps :is(th, td) { padding: 4px 6px; overflow-wrap: anywhere }
.steps .differs { background: var(--marked) }

.charts { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 20px 28px; margin-top: 12px }
figure { margin: 0 }
svg { display: block; width: 100%; height: auto; fill: var(--quiet); font-size: 13px }
svg .grid { stroke: var(--rule) }
svg .band { fill: var(--band); stroke: var(--band) }
svg .beside { fill: none; stroke: var(--amber); stroke-width: 1.5; stroke-dasharray: 5 4 }
svg .observed { fill: none; stroke: var(--line); stroke-width: 2.2; stroke-linejoin: round }
circle { fill: var(--line) }
.key span { display: inline-block; margin-right: 14px }
.key i { display: inline-block; width: 18px; height: 10px; margin-right: 6px; vertical-align: middle; background: var(--colour) }
.key .observed { height: 3px; background: var(--line) }
.key .band { background: var(--band) }
.key .beside { height: 0; border-top: 2px dashed var(--amber) }
dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 14px; margin: 0 0 12px; font-size: 13px }
dd { margin: 0 }

@media screen and (max-width: 900px) {
    main { padding: 16px 10px }
    h1 { font-size: 20px }
    section { padding: 14px 12px }
    .charts, dl { grid-template-columns: minmax(0, 1fr) }
    table:not(.steps) thead { display: none }
    table:not(.steps) tr { display: flex; flex-wrap: wrap; gap: 4px 18px; padding: 8px 0; border-top: 1px solid var(--rule) }
    table:not(.steps) tbody tr td { padding: 0; border: 0; text-align: left }
    table:not(.steps) td:first-child { width: 100% }
    table:not(.steps) td + td::before { content: attr(data-heading); display: block; color: var(--quiet); font-size: 12px }
}
@media print {
    body { background: none; font-size: 12px }
    main { padding: 0 }
    section { padding: 12px 0; border-width: 1px 0 0; border-radius: 0 }
    small, code, .aside, .key, th, dl, dd, footer, summary, .steps, .bars { font-size: 10px }
    tr, figure, footer, .tiles, .fixes li { break-inside: avoid }
    h2, h3, .key, summary, thead { break-after: avoid }
    .figures :is(th, td):not(:first-child) { padding-left: 6px }
    ::details-content { content-visibility: visible }
}
$css$;
COMMENT ON FUNCTION agentrel._html_style IS 'The style sheet of the report.';

-- The policy keeps the page from loading or running anything, whatever it comes to hold
CREATE FUNCTION agentrel._html_page(title text, content text) RETURNS text
LANGUAGE sql STABLE PARALLEL SAFE
RETURN format($html$<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%s</title>
<style>%s</style>
</head>
<body><main>
<h1>%s</h1>
%s
</main></body>
</html>$html$, replace(title, '<wbr>', ''), agentrel._html_style(), title, content);
COMMENT ON FUNCTION agentrel._html_page IS 'A whole page.';
