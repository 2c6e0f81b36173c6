# What happens at the start and at the end of a build.


onstart:
    start_build()


onsuccess:
    end_build()
    show_results()


onerror:
    end_build()
    print(
        "The build stopped. Finished jobs are kept: the same command goes on from here.",
        file=sys.stderr,
    )
