format: 1
name: $blank
