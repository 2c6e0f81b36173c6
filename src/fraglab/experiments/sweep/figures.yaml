# This folder's figures and formatted tables. report/catalogue.py explains the keys.
- name: sweep
  title: The sweep
  function: figures.sweep
  tables: [sweep_summary]
  caption: >-
    The mean over runs of each subject's first score, in each cell of the sweep. Bars and brackets
    are 95% intervals. A subject's panels share their colours. A subject that the sweep does not
    affect is left out.
