// The article and its appendix. `fraglab supplement FOLDER` compiles them from that study's tables.

#import "template.typ": paper

#show: paper.with(
  title: "Do two studies of learning shooter bots replicate?",
  subtitle: [
    An independent replication of van Hoorn, Togelius and Schmidhuber (2009) \
    and of Glavin and Madden (2012)
  ],
  abstract: include "article/abstract.typ",
)

#include "article/papers.typ"
#include "article/method.typ"
#include "article/results.typ"
#include "article/discussion.typ"

#place.flush()
#{
  set text(size: 9pt)
  bibliography("references.bib", title: [References], style: "ieee")
}

#pagebreak()
#include "appendix.typ"
