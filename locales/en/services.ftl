service-expired = { $service } no longer accepts the saved key: it is wrong, expired or withdrawn. Connect the account again in /admin.
service-limited = { $service } is limiting requests. Try again in { $wait }.
service-forbidden = { $service } doesn’t let this account do that ({ $reason }). Give its key that permission.
service-not-found = { $service } can’t find that ({ $reason }). Check the name, and that the account can see it.
service-refused = { $service } refused ({ $reason }). Check what was asked.
service-garbled = I couldn’t understand the answer from { $service }. Check the account’s address in /admin, or try again later.
service-plain-http = I won’t send a key to { $host } unencrypted. Use an address that starts with https://.
service-bad-name = “{ $name }” is not a valid name there. Check it.
service-too-many = That list has over { $most } items, more than I read. Ask for less of it.
service-undo-by-hand = The service never confirmed that change, so I can’t find it. Undo it there yourself.
field-token = Token
field-api_root = API address

## GitHub

account-github-steps =
    On GitHub, open Settings, Developer settings, Personal access tokens, and make a fine-grained token.
    Choose its repositories. Let it write Issues, Pull requests and Contents, and read Commit statuses.
    For Sponsors, make a classic token with repo, read:user and read:org instead.
github-edited-since = That issue has been edited since, so I left it. Change it on GitHub.
github-merged-since = That pull request has been merged since, so I left it. Revert it on GitHub.
github-withdrawn = This review was withdrawn.
github-sponsors-hidden = This token can’t see that Sponsors income. Connect a classic token with read:user and read:org, from the account’s owner.
