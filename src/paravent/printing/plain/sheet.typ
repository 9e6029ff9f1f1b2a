// The sheet of a game that has no template of its own.
#import "/templates/parts.typ": *
#show: sheet-page

#side-by-side[
  = #t("scores")
  #ledger(data.scores.map(((label, value)) => (label, filled(value))), spare: 3)
  #belongings()
][
  = #t("health")
  #for each in data.status.gauges { gauge(each) }
  = #t("fight")
  #ledger(data.stats.map(((label, value)) => (label, filled(value))), spare: 3, columns: (1fr, 2fr))
]
#powers()
#notes()
