# What happens at the start and at the end of a build.


onstart:
    start_build()


onsuccess:
    show_results()


onerror:
    print(
        "The build stopped. Finished jobs are kept: the same command goes on from here.",
        file=sys.stderr,
    )
