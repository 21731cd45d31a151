# shellcheck shell=bash
# Loads reports in Chromium, from a phone's width to a laptop's and on paper, and asks the browser what it made of them.
source test/lib.sh

browser=$(command -v chromium || command -v google-chrome) || skip "Chromium is not installed"
[[ $browser != /snap/* ]] || skip "a Chromium from snap cannot read the files of this test"
flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --user-data-dir="$WORK/profile")
if [ "$(id -u)" -eq 0 ]; then flags+=(--no-sandbox); fi

sql -f test/fixtures/odd_tenants.sql -f test/fixtures/long_names.sql
# A report may run no script, so a page around it does the looking. Tables are tightest at 901 pixels, and A4 is 700.
sql >"$WORK/probe.html" <<'SQL'
SELECT format($html$<!DOCTYPE html><meta charset="utf-8"><pre></pre>%s
<script>
onload = () => {
    const pages = [...document.querySelectorAll("iframe")].map(frame => frame.contentDocument);
    const [odd, printed] = [pages[0], pages[1]];
    const all = (selector, within = pages) => within.flatMap(page => [...page.querySelectorAll(selector)]);
    const style = element => element.ownerDocument.defaultView.getComputedStyle(element);
    const drawn = (shape, box = shape.getBBox(), view = shape.ownerSVGElement.viewBox.baseVal) =>
        box.x >= 0 && box.y >= 0 && box.x + box.width <= view.width && box.y + box.height <= view.height;
    const overflows = element => element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    const collides = (label, _, labels, box = label.getBBox()) => labels.some(other => other !== label && other.parentNode === label.parentNode
        && Math.abs(other.getBBox().y - box.y) < 5 && other.getBBox().x >= box.x && other.getBBox().x < box.x + box.width);
    const lineOf = (node, at, range = new Range()) => (range.setStart(node, at), range.setEnd(node, at + 1), range.getBoundingClientRect().top);
    const words = all("main :not(svg, svg *)").flatMap(element => [...element.childNodes]).filter(node => node.nodeType === Node.TEXT_NODE)
        .flatMap(node => [...node.data.matchAll(/(?<=^|[ _/.-])[a-z]{2,14}(?=$|[ _/.,-])/gi)].map(word => [node, word]));
    all("details").forEach(details => details.open = true);
    document.querySelector("pre").textContent = ["",
        ...[...new Set(all("h3 .name", [odd]).map(name => "workflow " + encodeURIComponent(name.textContent)))].sort(),
        "run ids as text " + (all("li code", [odd]).length > 0 && all("li code", [odd]).every(id => /^<u>\d+$/.test(id.textContent))),
        "injected " + all("script, img, u, :is(code, .name) :not(wbr)").length,
        "charts " + all("svg[role=img]", [odd]).length,
        "pages with steps " + pages.filter(page => page.querySelector(".steps td")).length,
        "misdrawn " + all("svg[role=img] > *").filter(shape => !drawn(shape)).length,
        "labels that collide " + all("svg").flatMap(chart => [...chart.querySelectorAll("text")].filter(collides)).length,
        "printed as " + [...new Set(all("thead, tr", [printed]).map(element => style(element).display))].sort().join(" "),
        "rows cut by a page " + all("tr", [printed]).filter(row => style(row).breakInside !== "avoid").length,
        "long names " + (words.filter(([, word]) => word[0] === "reconciliation").length > 50),
        "words cut in two " + words.filter(([node, word]) => lineOf(node, word.index) !== lineOf(node, word.index + word[0].length - 1))
            .map(([node, word]) => `${word[0]} at ${node.ownerDocument.defaultView.innerWidth}`).slice(0, 5),
        "overflowing " + all("html, main *:not(svg *)").filter(overflows)
            .map(element => `${element.tagName}.${element.className} at ${element.ownerDocument.defaultView.innerWidth}`).slice(0, 5),
        ""].join("\n");
};
</script>$html$, string_agg(format('<iframe width="%s" srcdoc="%s"></iframe>', width, replace(replace(
                     CASE WHEN printed THEN replace(replace(page, '@media screen', '@media speech'), '@media print', '@media all') ELSE page END,
                     '&', '&amp;'), '"', '&quot;')), '' ORDER BY source DESC, width DESC))
FROM unnest('{odd, long, jointed}'::text[]) source, agentrel.report_html(source, now() - interval '4 days', now(), show_values => true) page,
     (VALUES (901, false), (700, true), (600, false), (320, false)) screens (width, printed);
SQL
HOME=$WORK timeout 120 "$browser" "${flags[@]}" --dump-dom "file://$WORK/probe.html" >"$WORK/dom" 2>"$WORK/errors" ||
    fail "Chromium failed: $(tail -n 5 "$WORK/errors")"

flow='workflow %3Ci%3Eflow%3C%2Fi%3E%20of%20'
check "what Chromium sees" "$(sed -n '/<pre>/,/<\/pre>/{/pre>/!p}' "$WORK/dom")" "${flow}%3Cb%3Ex%3C%2Fb%3E
${flow}%3D1%2B1
${flow}a%22b
${flow}a%5Cb%2C%20%25s%20%26lt%3B%20%C3%A9
${flow}o'hara
${flow}unknown
run ids as text true
injected 0
charts 12
pages with steps 12
misdrawn 0
labels that collide 0
printed as table-header-group table-row
rows cut by a page 0
long names true
words cut in two 
overflowing "
