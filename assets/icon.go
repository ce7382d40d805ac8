package assets

import _ "embed"

//go:generate go run ./generate icon.png

//go:embed icon.png
var icon []byte

// Icon is the program's icon, a PNG of 512 by 512 pixels. Do not change the bytes.
func Icon() []byte { return icon }
