#import "/findings.typ": *

== Shooting

The shooter faces a target that neither moves nor fires, and is evolved for both damage and hit
ratio. We made #nsga(study.shooting) on #map-title(study.shooting.map)#see("vanhoorn_figure_8").

#finding(
  "S1",
  once(t => [
    On test episodes a front's most damaging member leads its most accurate one in damage by
    #t.first episode deviations, and trails it in hit ratio by #t.second. The smaller gap is
    #t.full.
  ]),
  holds: [the trade-off survives fresh episodes],
  fails: [on fresh episodes little or nothing is left of the trade-off],
)
#finding(
  "S2",
  once(t => [
    Our training fronts have #t.full distinct points on average; the paper's one front has
    #rows-of("S2").first().published.
  ]),
)
#finding(
  "S3",
  once(t => [
    Scored afresh on 3 episodes, a last population has a front of #t.second points; scored on 50,
    of #t.first. The change is #t.full.
  ]),
  holds: [less noise does give a larger front],
  fails: [less noise does not give a larger front],
)
#finding(
  "S3b",
  once(t => [The front that evolution itself saw has #t.second points, so against it the change is #t.full.]),
  holds: [the training front is the smaller one],
  fails: [the training front is no smaller],
)
#finding(
  "S4",
  once(t => [
    The paper's accurate bots run in circles between shots, and its most damaging one turns on
    the spot and then closes in. Our fronts' most accurate members move at #t.first units/s and
    the most damaging at #t.second, a difference of #t.full. @styles sets the two ends side by
    side#see("shooting_styles", "shooting_movement").
  ]),
)

#description-table(
  "styles",
  ("best damage": [Most damaging], "best hit_ratio": [Most accurate]),
  (
    test_damage: [Damage (kills)],
    test_hit_ratio: [Hit ratio],
    test_shots: [Shots an episode],
    test_speed: [Speed (units/s)],
    test_turn_rate: [Rate of turning (deg/s)],
    test_shot_distance: [Distance when firing (units)],
  ),
  [*The two ends of the shooting fronts,* on test episodes: means over runs, 95% intervals.],
)
