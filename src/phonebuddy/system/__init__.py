"""The machine around the pipeline: processes, locks, disks, the terminal and the install."""
