package help

import (
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/corescope/corescope/app/internal/look"
	"github.com/corescope/corescope/assets"
)

// About names the program, its version and the folder where it keeps its files.
func About(on fyne.Canvas, home string) {
	icon := canvas.NewImageFromResource(fyne.NewStaticResource("icon.png", assets.Icon()))
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(96))
	muted := look.Style{Color: look.Muted, Shrink: true}
	show(on, "About "+assets.Name, look.Column(6,
		look.Row(16, icon, look.Grow(look.Column(4,
			look.NewText(assets.Name+" "+assets.Version, look.Style{Size: 20, Bold: true}),
			look.NewText("A Core War viewer and workbench", look.Style{}),
			look.NewText("MIT licence", muted),
			look.NewText(runtime.Version()+" · "+runtime.GOOS+" · "+runtime.GOARCH, muted)))),
		look.Inset(look.Paragraph("Settings, unsaved text and the fault log are in "+home), 0, 0, 0, -6),
	), fyne.NewSize(460, 0))
}
