// The pages of a binder, one after another, and then their foes.
#import "cards.typ": *

#show: paper.with(size: 10.5pt)
#set par(leading: 0.6em, spacing: 0.95em)

#let secret-ink = rgb("#7d5200")

#let set-node(node) = {
  let parts = node.at("parts", default: ())
  let inside() = parts.map(set-node).join()
  let kind = node.kind
  if kind == "text" { node.words }
  else if kind == "aside" { text(fill: secret-ink, underline(stroke: (dash: "dashed"), offset: 2pt, node.words)) }
  else if kind == "code_inline" { highlight(fill: wash, extent: 1.5pt, strong(node.words)) }
  else if kind in ("fence", "code_block") { raw(node.words, block: true) }
  else if kind == "name" { text(fill: style.accent, strong(node.words)); if node.detail != "" [ (#node.detail)] }
  else if kind == "picture" { align(center, picture(node.file, 95mm)) }
  else if kind in ("softbreak", "hardbreak") { linebreak() }
  else if kind == "paragraph" { inside(); parbreak() }
  else if kind == "heading" { block(sticky: true, above: 1.2em, figure-of(inside(), fill: style.accent)) }
  else if kind == "strong" { strong([#inside()]) }
  else if kind == "em" { emph([#inside()]) }
  else if kind == "s" { strike([#inside()]) }
  else if kind == "hr" { line(length: 100%, stroke: hairline) }
  else if kind == "bullet_list" { list(..parts.map(part => [#set-node(part)])) }
  else if kind == "ordered_list" { enum(..parts.map(part => [#set-node(part)])) }
  else if kind == "blockquote" {
    block(width: 100%, inset: 3mm, fill: wash, stroke: (left: 1.5pt + style.accent), text(style: "italic", [#inside()]))
  } else if kind == "secret" {
    block(width: 100%, inset: 3mm, radius: 1mm, stroke: (paint: secret-ink, dash: "dashed", thickness: 0.7pt), {
      block(sticky: true, below: 2mm, text(size: 0.8em, fill: secret-ink, strong(upper(t("gm-alone")))))
      inside()
    })
  } else if kind == "table" {
    let rows = parts.map(group => group.parts).flatten()
    table(columns: rows.first().parts.len(), stroke: hairline, ..rows.map(row => row.parts.map(cell => [#set-node(cell)])).flatten())
  } else if kind == "th" { strong([#inside()]) }
  else { inside() }
}

#masthead(t("scenario"), big-name(data.name, size: 20pt), size: 16mm)
#for leaf in data.pages {
  heading(leaf.title)
  leaf.blocks.map(set-node).join()
}
#if data.cards != () {
  heading(t("stat-blocks"))
  set text(size: 9pt)
  set par(leading: 0.5em, spacing: 0.7em)
  stat-blocks(data.cards)
}
