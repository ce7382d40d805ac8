// Package docs holds the pages of the manual that the program shows.
package docs

import _ "embed" // for go:embed

// Redcode is the language reference, in Markdown. It keeps to what the window can
// render: headings, paragraphs, flat lists, inline code and fenced code blocks.
//
//go:embed redcode.md
var Redcode string
