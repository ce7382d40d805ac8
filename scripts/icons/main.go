// Icons writes the program's icon in the format of Windows (OUT.ico) or of macOS (OUT.icns).
package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/png"
	"log"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/image/draw"

	"github.com/corescope/corescope/assets"
)

func main() {
	formats := map[string]func(image.Image) []byte{".ico": ico, ".icns": icns}
	if len(os.Args) != 2 || formats[filepath.Ext(os.Args[1])] == nil {
		log.Fatal("usage: icons OUT.ico|OUT.icns")
	}
	icon, err := png.Decode(bytes.NewReader(assets.Icon()))
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(os.Args[1], formats[filepath.Ext(os.Args[1])](icon), 0o644); err != nil {
		log.Fatal(err)
	}
}

// ico is a directory of PNGs, followed by them.
func ico(icon image.Image) []byte {
	const headerSize, entrySize = 6, 16
	sizes := []int{16, 24, 32, 48, 64, 256}
	directory := []byte{0, 0, 1, 0, byte(len(sizes)), 0}
	var pictures []byte
	for _, size := range sizes {
		picture := scaled(icon, size)
		directory = append(directory, byte(size), byte(size), 0, 0, 1, 0, 32, 0) // 256 is written as 0
		directory = binary.LittleEndian.AppendUint32(directory, uint32(len(picture)))
		directory = binary.LittleEndian.AppendUint32(directory, uint32(headerSize+entrySize*len(sizes)+len(pictures)))
		pictures = append(pictures, picture...)
	}
	return append(directory, pictures...)
}

// icns is a chunk of chunks, each a PNG whose tag stands for its size.
func icns(icon image.Image) []byte {
	chunk := func(tag string, content ...[]byte) []byte {
		const headerSize = 8
		body := slices.Concat(content...)
		return append(binary.BigEndian.AppendUint32([]byte(tag), uint32(headerSize+len(body))), body...)
	}
	return chunk("icns", chunk("ic11", scaled(icon, 32)), chunk("ic12", scaled(icon, 64)),
		chunk("ic07", scaled(icon, 128)), chunk("ic08", scaled(icon, 256)), chunk("ic09", scaled(icon, 512)))
}

// scaled averages plainly, which keeps the icon's cells sharp.
func scaled(icon image.Image, size int) []byte {
	box := draw.Kernel{Support: 0.5, At: func(float64) float64 { return 1 }}
	small := image.NewRGBA(image.Rect(0, 0, size, size))
	box.Scale(small, small.Rect, icon, icon.Bounds(), draw.Src, nil)
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, small); err != nil {
		log.Fatal(err)
	}
	return encoded.Bytes()
}
