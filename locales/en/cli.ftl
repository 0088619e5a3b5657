cli-about = A chat-first assistant that turns what you ask once into routines that run without a model.
cli-json = print the result as JSON
cli-start = run the service; on a terminal, also chat in it
cli-pair = print a one-use code that pairs a chat, by default the owner’s
cli-pair-member = invite a new member of the house
cli-pair-guest = invite a new guest
cli-folder-busy = Another Retinue is using { $home }. Stop it, or set RETINUE_HOME to another folder.
cli-newer-data = The data in { $home } was written by a later version of Retinue. Upgrade to open it; nothing was changed.
