package ingest

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/jpeg"
	_ "image/png" // for image.Decode

	"golang.org/x/image/draw"

	"meaculpa/game"
)

const avatarSide = 256

var errDamagedPicture = game.RefuseField("file", "La imagen está dañada o incompleta. Prueba con otra.")

// Avatar redraws the middle square of a PNG or a JPEG as a small JPEG, upright.
// Nothing else of the file survives, such as where the photo was taken.
func Avatar(file []byte) ([]byte, error) {
	if len(file) > game.MaxAvatar {
		return nil, game.AvatarTooLarge()
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || (format != "png" && format != "jpeg") {
		return nil, game.RefuseField("file", "Elige una imagen PNG o JPEG.")
	}
	if err := checkDecodingCost(file, format, config); err != nil {
		return nil, err
	}
	picture, _, err := image.Decode(bytes.NewReader(file))
	if err != nil || picture.Bounds().Empty() {
		return nil, errDamagedPicture
	}
	size := picture.Bounds().Size()
	side := min(size.X, size.Y)
	middle := image.Rect(0, 0, side, side).Add(picture.Bounds().Min).Add(image.Pt(size.X-side, size.Y-side).Div(2))
	square := image.NewRGBA(image.Rect(0, 0, avatarSide, avatarSide))
	draw.Draw(square, square.Rect, image.NewUniform(color.White), image.Point{}, draw.Src)
	draw.BiLinear.Scale(square, square.Rect, picture, middle, draw.Over, nil)
	var encoded bytes.Buffer
	err = jpeg.Encode(&encoded, upright(square, exifOrientation(file)), &jpeg.Options{Quality: 85})
	return encoded.Bytes(), err
}

// upright undoes an Exif orientation: 2 to 4 are mirrored or upside down, and 5 to 8 also lie on a side.
func upright(square *image.RGBA, orientation uint16) *image.RGBA {
	turned := image.NewRGBA(square.Rect)
	for y := range avatarSide {
		for x := range avatarSide {
			fromX, fromY := x, y
			if orientation >= 5 {
				fromX, fromY = y, x
			}
			if orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8 {
				fromX = avatarSide - 1 - fromX
			}
			if orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7 {
				fromY = avatarSide - 1 - fromY
			}
			turned.SetRGBA(x, y, square.RGBAAt(fromX, fromY))
		}
	}
	return turned
}

// exifOrientation reads how a phone was held. It gives 1, upright, for a file that does not say.
func exifOrientation(file []byte) uint16 {
	const orientationTag, entrySize = 0x0112, 12
	_, tiff, _ := bytes.Cut(file[:min(len(file), 1<<16)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return 1
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(uint64(order.Uint32(tiff[4:])), uint64(len(tiff))):]
	for i := 0; 2+(i+1)*entrySize <= len(directory) && i < int(order.Uint16(directory)); i++ {
		entry := directory[2+i*entrySize:]
		if value := order.Uint16(entry[8:]); order.Uint16(entry) == orientationTag && value <= 8 {
			return value
		}
	}
	return 1
}
