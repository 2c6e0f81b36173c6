"""Snakemake's scheduler wakes once after a quiet spell, however many jobs have finished."""

import threading

from snakemake.scheduling.job_scheduler import JobScheduler

from fraglab.pipeline.snakemake_patches import keep_one_timer


def test_many_rounds_of_scheduling_leave_one_timer(monkeypatch):
    # This also fails if Snakemake renames the method, and puts the original back afterwards.
    monkeypatch.setattr(JobScheduler, "_schedule_reevalutation", None)
    keep_one_timer()
    scheduler = object.__new__(JobScheduler)
    scheduler._open_jobs = threading.Semaphore(0)
    before = set(threading.enumerate())
    for delay in (60, 60, 60, 0):
        scheduler._schedule_reevalutation(delay)
    for timer in set(threading.enumerate()) - before:
        timer.join(5)
        assert not timer.is_alive()
    assert scheduler._open_jobs.acquire(blocking=False)
    assert not scheduler._open_jobs.acquire(blocking=False)
