## The browser

browser-install = Browsing needs Chromium. The owner can install it with “sudo apt install chromium” or “brew install --cask chromium”, or set RETINUE_CHROMIUM to where it is.
browser-no-start = Chromium didn’t start. The owner can check that it runs on this machine, with its sandbox.
browser-not-allowed = { $host } is not among the sites that this agent may reach. Open it directly to ask for it.
browser-download = That address is a download, and the browser takes none. Open a page instead.
browser-no-page = No page is open. Open one first.
browser-no-element = The page has no such element now. Read the page again.
browser-not-link = “{ $name }” is not a link. Click it instead.
browser-not-set = “{ $name }” doesn’t take that. Read the page again, and check the field and the value.
browser-not-clickable = “{ $name }” is hidden, covered or turned off, so it was not clicked. Read the page again.
browser-changed = The page is no longer as it was shown, so nothing was clicked. Read it again, and ask anew.
browser-left = That page is no longer open, and what was typed went with it. If it was sent, change it on the site.
browser-stuck = The page stopped answering. Open it again.
field-click = Click
field-leads_to = Leads to
field-on_page = On the page
field-filled = Filled in

## Making

media-install = Making videos needs ffmpeg. The owner can install it with “sudo apt install ffmpeg” or “brew install ffmpeg”.
media-broke = ffmpeg couldn’t do that. The owner can check that the disk has room and that ffmpeg has libx264.
media-unknown = The company has no media “{ $id }”. Make it again.
media-wrong-kind = Media “{ $id }” is not { $kind ->
    [voice] a recording
    [image] a screenshot
   *[video] a video
  }. Give one that is.
media-full = The company’s media take over { $gigabytes } GB. Its CEO can delete some under Output, Media.
media-text-too-long = That text is over { $most } characters. Shorten or split it.
media-too-many-scenes = A video can have { $most } scenes. Use fewer.

## Checks

media-too-long = It lasts { $seconds } seconds, and the most is { $most }. Shorten it.
media-wrong-aspect = Its picture is not { $aspect }. Make it again.
media-silent = It has no sound. Give a scene a voice.
media-wrong-loudness = Its loudness is { $lufs } LUFS, and should be { $wanted }. Record the voice again.
media-no-captions = It has no captions. Give its scenes text.
media-unfit = That video failed its checks, so it goes nowhere. { $problems }
media-format-tutorial = Tutorial
media-format-short = Short
media-lufs = { $lufs } LUFS
media-captioned = captions
media-passed = Passed its checks
media-failed = Failed its checks

## Views

switch-videos = Videos that agents make
media-title = Media
media-untitled = Untitled video
media-none = No videos yet. Ask an agent whose role makes them.
media-space = With recordings and screenshots, they take { $megabytes } MB.
media-on-youtube = On YouTube, { $privacy ->
    [public] public
    [unlisted] unlisted
   *[private] private
  }: { $url }
media-smaller-copy = This is a smaller copy, to fit in a chat. The original is in Retinue’s data folder, at { $path }
media-not-sent = The file is too large for a chat. It is in Retinue’s data folder, at { $path }
media-lost = The file is no longer at { $path } in Retinue’s data folder. Have it made again.
media-delete = Delete
media-delete-sure = Delete “{ $title }” for good? A copy on YouTube stays there.
media-clear = Delete recordings and screenshots
media-clear-sure = Delete all the recordings and screenshots for good? Finished videos stay.
media-delete-yes = Delete for good
media-deleted = Deleted.
media-performance = Videos that pass their checks: { $passed } of { $count }

## Publishing

publish-too-long = With the company’s AI disclosure, that text is too long. Shorten it by { $excess } characters.
publish-by-hand = { $company } has a post ready for { $where }. Copy all of the next message, and publish it by hand.
account-youtube-steps = Sign in with Google, and pick the channel’s brand account. The Google Cloud project needs the YouTube Data API turned on.
youtube-no-title = A video needs a title. Give it one.
youtube-too-many-tags = YouTube takes { $most } characters of tags in all. Use fewer.
youtube-already = That video is already on YouTube, at { $url }. Use that one.
youtube-under-way = That video is being uploaded already. Wait for it to finish.
youtube-cut = The upload to YouTube broke off. Try it again, and it won’t be sent twice.
youtube-forgotten = YouTube no longer knows of that upload. Look in YouTube Studio before sending it again.
youtube-not-ours = Only a video that this company uploaded can be made public. Upload it first.
youtube-no-video = YouTube has no such video for this account. Check the video and the channel.
youtube-not-private = That video is no longer private, so I left it. Remove it in YouTube Studio if you want it gone.
youtube-kept-private = YouTube kept the video private, as it does until Google has audited the Cloud project. The owner can ask Google for that audit.
account-linkedin-steps = In LinkedIn’s developer portal, make an app for the company’s page with the Community Management API, and generate a token with w_organization_social. It lasts 60 days.
field-linkedin-organization = The page’s number, from the address of its admin view
field-linkedin-version = API version, as YYYYMM
