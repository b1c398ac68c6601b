"""The subcommands of `veneer`, each imported only when it runs."""
