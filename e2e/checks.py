"""Scripts that list what is wrong with a page's layout. `VIOLATIONS` needs axe-core loaded."""

VIOLATIONS = """async () => {
  // Colours are judged once a roll has finished fading in.
  await Promise.allSettled(document.getAnimations().map((each) => each.finished));
  return (await axe.run({preload: false})).violations
    .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
# A ruling's mark is small, with a larger target drawn around it.
SMALL = """() => [...document.querySelectorAll('button, header a, .quiet, input, select')]
  .filter((each) => each.checkVisibility() && !each.matches('.mark, [type=file]'))
  .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
  .map((each) => `${each.offsetWidth} by ${each.offsetHeight}: ${each.outerHTML.slice(0, 160)}`)"""
TINY = """() => [...document.querySelectorAll('body *')]
  .filter((each) => each.checkVisibility() && !each.closest('.unseen'))
  .filter((each) => [...each.childNodes].some((node) => node.data?.trim()) || each.matches('input'))
  .map((each) => {
    const scale = each.getScreenCTM?.().a ?? 1;  // A chart's text shrinks with the chart.
    return [parseFloat(getComputedStyle(each).fontSize) * scale, each];
  })
  .filter(([size]) => size < 11.95)
  .map(([size, each]) => `${size.toFixed(1)} px: ${each.outerHTML.slice(0, 120)}`).slice(0, 2)"""
# A card's title is drawn out to the edges of its frame.
OVERFLOWING = """() => [...document.querySelectorAll('html, body *')]
  .filter((each) => each.checkVisibility() && !each.closest('.unseen, .event-title'))
  .filter((each) => !each.closest('.wide-table, svg, .stage-chart'))
  .filter((each) => !each.matches('input, textarea, select, .switcher b'))
  .filter((each) => !each.matches('.wiki-card, :has(> .wiki-card), .card-top'))
  .filter((each) => {
    const scrolls = /auto|scroll/.test(getComputedStyle(each).overflowY)
      && !each.matches('dialog, .row-body');
    return each.getBoundingClientRect().right > innerWidth + 1
      || (each.clientWidth && each.scrollWidth > each.clientWidth + 1)
      || (scrolls && each.scrollHeight > each.clientHeight);
  })
  .map((each) => `overflows: ${each.outerHTML.slice(0, 160)}`).slice(-2)"""
