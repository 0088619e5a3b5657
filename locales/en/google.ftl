google-no-client = Signing in with Google is not set up. The owner enters a Google client id and secret once, in /admin.
google-bad-client = Google turned down this house’s client id or secret. The owner can enter new ones in /admin.
google-sign-in-failed = Google didn’t finish the sign-in. Start it again.
google-not-granted = The access that this needs was left unticked. Sign in again, and tick every box.
google-expired = Google’s sign-in for { $account } has expired or was withdrawn. Connect it again in /admin. If that happens every week, the owner should publish the app in Google Cloud.
google-refused = Google refused: { $reason } Check what was asked, and that the account has access to it.

## Sheets

account-sheets-steps = Sign in with the Google account that can open your spreadsheets.
sheets-bad-address = That is not a spreadsheet’s address. Copy it from the browser while the spreadsheet is open.
sheets-no-tab = That tab is no longer in the spreadsheet. Copy its address again.
sheets-rows-changed = I can’t find those rows as I left them, so I removed nothing. Delete them in the spreadsheet.
