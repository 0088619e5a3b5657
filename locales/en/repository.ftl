resource-repository = Repository
repository-about = Keeps your routines as files, with git. Nothing is published or installed until you tap.
repository-folder = Folder
repository-folder-hint = Write a name. The folder is kept inside Retinue’s data folder.
repository-folder-hint-owner = Write a whole path, such as ~/routines, or a name for a folder inside Retinue’s data folder.
repository-remote = Remote
repository-remote-hint = Write its git address, such as https://github.com/ana/routines.git. With none, the folder’s own origin is used.
repository-send = Send routines to the folder
repository-publish = Publish (git push)
repository-fetch = Fetch changes (git pull)
repository-last-error = My last look at the repository failed: { $error }

## Choosing

repository-owner-only = Only the owner can name a path on this machine or an SSH address. Give the folder a plain name, and the remote an https address.
repository-folder-invalid = That is not a folder I can use. Write a plain name, such as routines, or a whole path.
repository-in-data-folder = That path is inside Retinue’s data folder. Write a plain name for a folder there, or a path elsewhere.
repository-remote-invalid = That is not a git address. Write one such as https://github.com/ana/routines.git.
repository-remote-secret = Leave the user name and password out of the address. Connect GitHub with /admin instead.

## Sending and publishing

repository-commit = Update routines
repository-working = Working on it…
repository-sent = Your routines are in the folder, in a local commit. Nothing is published yet.
repository-sent-nothing = There was nothing new to commit.
repository-left = I left these as they are, since the folder has changes that you haven’t installed: { $names }.
repository-overwrite = Overwrite them with mine
repository-published = Published.
repository-no-remote = The folder has no remote to publish to. Set one under Repository.
repository-nothing-to-publish = There is nothing to publish yet. Send your routines to the folder first.
repository-behind = The remote has changes that the folder lacks. Fetch changes, then publish again.

## Fetching

repository-news = New or changed in your repository: { $names }.
repository-changes = See what changed
repository-review = In the folder, and not installed:
repository-nothing-new = The folder has no new or changed routines.
repository-new = { $name } (new)
repository-changed = { $name } (changed)
repository-passed = It passed { $count } checks.
repository-cannot-install = It can’t be installed:
repository-install = Install { $name }
repository-update = Update { $name }
repository-see = See { $name }
repository-stale = That routine has changed since I showed it to you, so I did nothing. Fetch changes to see it as it is now.
repository-revision = From the repository

## Git

repository-diverged = The folder and the remote each have commits that the other lacks, so I changed nothing.
repository-rebase = Put mine on top
repository-conflict = Both sides changed the same lines, so I changed nothing. Merge them with git, or choose a new folder and fetch into that.
repository-local-edit = That would overwrite an edit in the folder, so I changed nothing. Commit or discard the edit, then fetch again.
repository-denied = The remote didn’t let me in. Check its address, and connect GitHub with /admin if it is there.
repository-no-git = git isn’t installed on this machine. Install it, then try again.
repository-unwritable = I can’t write to that folder ({ $cause }). Choose another under Repository.
repository-git-failed = git said “{ $cause }”. Check the folder and the remote under Repository.
