package render

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"image/color"
	"io"
	"slices"
)

// transparent is the palette index of a pixel that stays as it was.
const transparent = 255

// gifEncoder writes each frame as it comes, as the changes from the one before.
// Package image/gif wants all frames in memory at once.
type gifEncoder struct {
	out         *bufio.Writer // keeps the first error for Flush
	palette     color.Palette
	nearest     map[uint32]uint8
	shown, next *image.Paletted
}

func newGIFEncoder(w io.Writer, bounds image.Rectangle, palette color.Palette) *gifEncoder {
	e := &gifEncoder{
		out: bufio.NewWriter(w), palette: palette, nearest: map[uint32]uint8{},
		shown: image.NewPaletted(bounds, palette), next: image.NewPaletted(bounds, palette),
	}
	for i := range e.shown.Pix {
		e.shown.Pix[i] = transparent
	}
	const globalTableOf256 = 0xF7
	header := appendNumbers([]byte("GIF89a"), bounds.Dx(), bounds.Dy())
	header = append(header, globalTableOf256, 0, 0)
	for _, c := range palette {
		c := c.(color.RGBA)
		header = append(header, c.R, c.G, c.B)
	}
	header = append(header, make([]byte, 3*(256-len(palette)))...)
	const loopForever = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\x00\x00\x00"
	e.write(append(header, loopForever...))
	return e
}

// add writes a frame that shows for a delay, in hundredths of a second.
func (e *gifEncoder) add(frame *image.RGBA, delay int) error {
	e.quantise(frame)
	changed := e.changedBounds()
	var packed bytes.Buffer
	compressor := lzw.NewWriter(&packed, lzw.LSB, 8)
	row := make([]byte, changed.Dx())
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		start := e.next.PixOffset(changed.Min.X, y)
		for x := range row {
			if row[x] = e.next.Pix[start+x]; row[x] == e.shown.Pix[start+x] {
				row[x] = transparent
			}
		}
		if _, err := compressor.Write(row); err != nil {
			return err
		}
	}
	if err := compressor.Close(); err != nil {
		return err
	}
	e.shown, e.next = e.next, e.shown

	const keepFrameAndUseTransparency = 0x05
	header := appendNumbers([]byte{0x21, 0xF9, 4, keepFrameAndUseTransparency}, delay)
	header = appendNumbers(append(header, transparent, 0, 0x2C), changed.Min.X, changed.Min.Y, changed.Dx(), changed.Dy())
	e.write(append(header, 0, 8)) // no local palette; codes of 8 bits
	for block := range slices.Chunk(packed.Bytes(), 255) {
		e.write([]byte{byte(len(block))})
		e.write(block)
	}
	e.write([]byte{0})
	return e.out.Flush()
}

func (e *gifEncoder) finish() error {
	e.write([]byte{0x3B})
	return e.out.Flush()
}

func (e *gifEncoder) write(data []byte) { _, _ = e.out.Write(data) }

func (e *gifEncoder) quantise(frame *image.RGBA) {
	last, index := uint32(0), uint8(0) // no opaque pixel is 0
	for i := range e.next.Pix {
		pixel := frame.Pix[4*i : 4*i+4]
		if packed := binary.LittleEndian.Uint32(pixel); packed != last {
			var known bool
			if index, known = e.nearest[packed]; !known {
				index = uint8(e.palette.Index(color.RGBA{R: pixel[0], G: pixel[1], B: pixel[2], A: 255}))
				e.nearest[packed] = index
			}
			last = packed
		}
		e.next.Pix[i] = index
	}
}

// changedBounds is never empty, since a frame must have a pixel.
func (e *gifEncoder) changedBounds() image.Rectangle {
	var changed image.Rectangle
	for y, width := 0, e.next.Stride; y < e.next.Rect.Dy(); y++ {
		before, after := e.shown.Pix[y*width:][:width], e.next.Pix[y*width:][:width]
		if bytes.Equal(before, after) {
			continue
		}
		left, right := 0, width
		for before[left] == after[left] {
			left++
		}
		for before[right-1] == after[right-1] {
			right--
		}
		changed = changed.Union(image.Rect(left, y, right, y+1))
	}
	if changed.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return changed
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = binary.LittleEndian.AppendUint16(data, uint16(n))
	}
	return data
}
