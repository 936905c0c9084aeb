package cli

// Summary is the line that solve prints below its drawing.
var Summary = summary
