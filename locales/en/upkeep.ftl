storage-full = The disk is full, so I can’t save anything. Nothing saved is lost. Free some space on the computer that runs Retinue, and I’ll carry on by myself.
storage-unwritable = I can’t write to the data folder. Check that its disk has room, is connected and isn’t read-only, and that the folder belongs to the user who runs Retinue.
storage-damaged = The database is damaged. I have deleted nothing. Stop Retinue and run “retinue restore” with your latest backup; the damaged file is kept aside.

folder-no-binding = SQLite is not built for this version of Node. Where you installed Retinue, run “npm rebuild better-sqlite3”. With npm 12, run “npm install-scripts approve better-sqlite3” first.
folder-no-access = I can’t use { $path } ({ $code }). Check the path, and that this user may read and write there.
folder-key-missing = The database holds secrets, but { $file } is missing. Put it back, set RETINUE_VAULT_KEY, or restore a backup. If the key is lost for good, run “retinue doctor --forget-secrets” and enter them again.
folder-upgrade-failed = The upgrade of the database failed at “{ $migration }”: { $reason }. Nothing was changed, so the earlier version of Retinue still opens it.
folder-restore-unfinished = A restore was cut short. Run “retinue restore” again.
folder-secrets-fine = No secret is locked away, so none was deleted.
folder-secrets-forgotten = Secrets and settings deleted: { $count }. Run “retinue setup”, and have everyone connect their accounts again.

backup-cli = write a sealed copy of all the data, secrets included
backup-cli-file = the backup; its passphrase is asked for, or read from RETINUE_BACKUP_PASSPHRASE
backup-cli-yes = replace the file if it exists
backup-passphrase = The backup’s passphrase
backup-passphrase-again = The same again
backup-passphrases-differ = The two passphrases differ. Try again.
backup-no-passphrase = Set RETINUE_BACKUP_PASSPHRASE, or run this in a terminal to type the passphrase.
backup-needs-yes = { $question } Nothing was changed. Add --yes to replace it.
backup-replace = Replace it
backup-unchanged = Nothing was changed.
backup-exists = { $file } exists already.
backup-own-file = { $file } is part of the data. Give the backup another name.
backup-not-file = { $file } is not a file. Give the backup’s own name.
backup-no-folder = There is no folder { $folder }. Make it, or name another.
backup-nothing = There is no data in { $home }. Set RETINUE_HOME to the folder that Retinue uses.
backup-under-way = Another backup is being made. Wait for it to finish.
backup-changed = A file changed while it was being copied, so no backup was made. Try again.
backup-done = Backed up to { $file } ({ $megabytes } MB). Keep the passphrase safe: nothing opens it without.

restore-cli = check a backup, and put it in place of the data
restore-cli-yes = replace the data that is there, which is kept aside
restore-no-file = There is no file { $file }. Check its name.
restore-not-backup = That is not a Retinue backup. Name a file made by “retinue backup”. Nothing was changed.
restore-wrong-passphrase = That passphrase doesn’t open this backup. Try again. Nothing was changed.
restore-damaged = This backup is cut short or damaged. Copy it again, or use another. Nothing was changed.
restore-newer = This backup was made by a later version of Retinue. Upgrade to restore it. Nothing was changed.
restore-other-key = RETINUE_VAULT_KEY is not this backup’s key. Unset it, here and for the service: the backup brings its own. Nothing was changed.
restore-running = Retinue is running on this data folder. Stop it, then restore.
restore-over-data = { $home } holds data, which would be moved aside.
restore-done = Restored to { $home }. Start Retinue when you are ready.
restore-aside = What was there is now in { $aside }. Delete it once you no longer need it.

doctor-cli = check the set-up, and say how to mend each fault
doctor-cli-forget = delete the secrets whose vault key is lost for good
doctor-data = The data in { $home } is sound.
doctor-space = { $megabytes } MB are free on its disk.
doctor-space-low = Only { $megabytes } MB are free on the data folder’s disk. Free some space.
doctor-unchecked = The settings could not be checked. { $reason }
doctor-running = The service is running.
doctor-stopped = The service is not running. Start it with “retinue start”.
doctor-model = The model is { $model }. It was not called.
doctor-no-model = No model is set. Run “retinue setup”, or set RETINUE_MODEL.
doctor-model-lacks = { $model } needs { $setting }. Run “retinue setup”, or set it.
doctor-limit = The house may spend { $limit } a day.
doctor-page = The admin page is at { $address }
doctor-channel = { $name } { $state ->
    [up] is connected.
    [connecting] is connecting.
   *[stopped] is set up.
  }
doctor-channel-lacks = { $name } also needs { $settings }. Run “retinue setup” to finish it.
doctor-channel-down = { $name } doesn’t work. { $reason } If its settings are wrong, run “retinue setup”.
doctor-channel-linking = { $name } waits for its code to be scanned. Run “retinue setup” to see it.
doctor-paired = The owner is paired on a chat app.
doctor-unpaired = The owner is on no chat app yet. Add one with “retinue setup”, then run “retinue pair”.
doctor-program = { $name ->
    [git] Install git to keep routines in a repository, and for agents that code.
    [ffmpeg] Install ffmpeg for spoken messages and videos.
    [espeak] Install espeak-ng for spoken messages without a speech service.
   *[chromium] Install Chromium for agents that use a browser.
  }
doctor-faults = { $faults ->
    [0] No faults.
    [one] 1 fault to mend.
   *[other] { $faults } faults to mend.
  }

service-cli = keep Retinue running in the background
service-cli-install = write this user’s systemd unit or launchd agent
service-cli-for = the service manager, if not this system’s own
service-cli-log-file = log to retinue.log in the data folder
service-unsupported = This system has neither systemd nor launchd. Have its own service manager run “retinue start --log-file”.
service-odd-path = A path holds a line break or another control character. Rename it, and try again.
service-written = Wrote { $file }. To start it now, and keep it running:
service-left-out = The service won’t see what this shell sets: { $names }. Run “retinue setup” without them to save them in the vault.

upkeep-export = Export my data
upkeep-exporting = I’m gathering your data. It will come here.
upkeep-exported = { $parts ->
    [one] That file is what I keep about you.
   *[other] Those { $parts } files are what I keep about you.
  } Passwords and keys are left out.
upkeep-erase = Erase my data
upkeep-erase-what = This erases your conversations, memory, routines, reminders, jobs, rules, activity and connected accounts, and the companies that you founded. It can’t be undone.
upkeep-erase-stays = { $role ->
    [owner] You stay the owner. The house’s settings and rules stay, and so do the others’ data and your spending totals.
   *[other] You stay in the house, with your name, settings and spending totals. The owner can remove those too.
  }
upkeep-erase-word = erase
upkeep-erase-type = To go ahead, write “{ $word }”.
upkeep-not-erased = That wasn’t the word, so I erased nothing. To try again, open /settings.
upkeep-erasing = I’m erasing your data, and will say when it’s done. What you write until then is erased too.
upkeep-erase-failed = I couldn’t finish erasing your data. To try again, open /settings.
upkeep-remove-failed = I couldn’t finish removing someone. They are shut out. To try again, open /people.
upkeep-erased = Your data is erased. Copies remain in this chat app’s own history and in backups made before now.

setup-port = Port
setup-port-change = Change the port first (now { $port })
setup-port-invalid = Enter a port from 0 to 65535, such as 7420.
setup-port-moves = The page moves there at once, so open it again at the new port.
setup-port-save = Change the port
setup-port-saved = The admin page is now on port { $port }.
