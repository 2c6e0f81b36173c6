# The fingerprints of the committed plan. tools/record_plan.py writes this file.

files:
  claims: 528ee842e13f35ac
  design: f69ace814b2b5551
  deviations: 6d6337a92063e72e
  history: a4844ef8e41de9ec
  inconsistencies: 893d15bd5535ddd1
  questions: fa01bc818288144b
  readings: 8afe0150169e9b0b
  worlds: fc7a97bbbb849b45
  yardsticks: e55defdc1ce95bbd
claims:
  E1: e3690aa07b665565
  E2: d83e0f032dc939d0
  E3: aace7c613b5447cf
  E4: 2f065baad6e2c6c5
  E5: daaef9554f92da5a
  E6: 5e71ad5e558d4d01
  E7: c4de9f867acfb18a
  P1: 1ac27c80bab391b5
  S1: b43046a1bdefa7c2
  S2: b7719761d2326e24
  S3: f15394ca8b73bbf3
  S4: 246274deb75b0408
  H1: f18ee7545231df07
  H1b: 0ccb536d667c9728
  H1c: 0fedd38ae1d9822d
  H2: 15cf8462c0d4d157
  H3: f05ccfa0e71b4956
  H4: 07f045c2fae6609c
  H5: ae490c3ad34d27d5
  H6: 10a59b02a4bbdd61
  H7: 4e326284046f081b
  D1: c184cce5973e2057
  D2: 1b347816f17c258e
  D3: 6fe8881a2c23151a
  D4: da2b6cbc508e3755
  D6: 95c3a803bb787bbb
