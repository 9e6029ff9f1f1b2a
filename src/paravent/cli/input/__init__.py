"""What the command line reads: flags, values, files, and the language to speak."""
