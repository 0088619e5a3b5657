channel-file-too-large = That file is over { $megabytes } MB. Send a smaller one.
channel-file-gone = I couldn’t fetch that file. Send it again.
