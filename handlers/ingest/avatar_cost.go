package ingest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"

	"meaculpa/game"
)

// A small file can declare a picture that takes far more memory and time than its size suggests.
const (
	megapixel     = 1_000_000
	maxMegapixels = 25
	plainPixel    = 4 // bytes, once decoded
	maxDecoded    = maxMegapixels * megapixel * plainPixel
	// maxPictureSide bounds the rows that the PNG decoder keeps beside the picture.
	maxPictureSide = 65_535
	// maxScans bounds time: each scan of a JPEG walks the whole picture, and real ones have about ten.
	maxScans = 200
)

// checkDecodingCost refuses, from its headers alone, a PNG or a JPEG that would cost too much to decode.
func checkDecodingCost(file []byte, format string, config image.Config) error {
	pixels, perPixel := int64(config.Width)*int64(config.Height), pngPixelBytes
	if format == "jpeg" {
		perPixel = jpegPixelBytes
	}
	switch megapixels := maxDecoded / megapixel / perPixel(file, config.ColorModel); {
	case pixels > maxMegapixels*megapixel || max(config.Width, config.Height) > maxPictureSide:
		return game.RefuseField("file", "La imagen mide %d × %d píxeles. Redúcela a %d megapíxeles y %d píxeles de lado como mucho.",
			config.Width, config.Height, maxMegapixels, maxPictureSide)
	case pixels > megapixels*megapixel:
		return game.RefuseField("file", "La imagen mide %d × %d píxeles, y su variante (16 bits, entrelazada, progresiva o CMYK) admite %d megapíxeles. Redúcela, o guárdala como JPEG normal.",
			config.Width, config.Height, megapixels)
	case format == "jpeg" && bytes.Count(file, []byte{0xff, 0xda}) > maxScans:
		return errDamagedPicture
	}
	return nil
}

// pngPixelBytes is the most that decoding takes for each pixel. Even grey becomes RGBA if one shade is transparent.
func pngPixelBytes(file []byte, _ color.Model) int64 {
	const depthAt, interlaceAt = 24, 28
	if string(file[12:16]) != "IHDR" { // the decoder lets other chunks come first
		return 4 * plainPixel
	}
	size := int64(plainPixel)
	if file[depthAt] == 16 {
		size *= 2
	}
	if file[interlaceAt] != 0 { // each pass is a picture of its own
		size *= 2
	}
	return size
}

// jpegPixelBytes is pngPixelBytes for a JPEG.
func jpegPixelBytes(file []byte, model color.Model) int64 {
	size, channels := int64(plainPixel), int64(3)
	switch model {
	case color.CMYKModel:
		size, channels = 2*plainPixel, 4 // converted into a second picture, like the next
	case color.RGBAModel:
		size = 2 * plainPixel
	}
	if !isSequentialJPEG(file) { // a progressive one keeps an int32 for every sample
		size += 4 * channels
	}
	return size
}

// isSequentialJPEG looks for the frame's header. It gives false for a file that is not laid out plainly.
func isSequentialJPEG(file []byte) bool {
	for at := 2; at+4 <= len(file) && file[at] == 0xff; at += 2 + int(binary.BigEndian.Uint16(file[at+2:])) {
		switch marker := file[at+1]; {
		case marker == 0xc0, marker == 0xc1:
			return true
		case marker == 0xc4, marker == 0xdb, marker == 0xdd, marker == 0xfe, marker&0xf0 == 0xe0: // tables, comments and metadata
		default:
			return false
		}
	}
	return false
}
