#import "numbers.typ": *

= Limits <limits>
TODO
