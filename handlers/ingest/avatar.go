package ingest

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	_ "image/png" // for image.Decode

	"github.com/bep/imagemeta"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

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

// toUpright holds, for each Exif orientation but the upright one, the transform that undoes it.
var toUpright = map[uint16]f64.Aff3{
	2: {-1, 0, avatarSide, 0, 1, 0},           // mirror left to right
	3: {-1, 0, avatarSide, 0, -1, avatarSide}, // half a turn
	4: {1, 0, 0, 0, -1, avatarSide},           // mirror top to bottom
	5: {0, 1, 0, 1, 0, 0},                     // mirror across the main diagonal
	6: {0, -1, avatarSide, 1, 0, 0},           // a quarter turn clockwise
	7: {0, -1, avatarSide, -1, 0, avatarSide}, // mirror across the other diagonal
	8: {0, 1, 0, -1, 0, avatarSide},           // a quarter turn anticlockwise
}

// upright turns the small square, since turning the whole photo would take as much memory again as decoding it.
func upright(square *image.RGBA, orientation uint16) *image.RGBA {
	transform, needed := toUpright[orientation]
	if !needed {
		return square
	}
	turned := image.NewRGBA(square.Rect)
	draw.NearestNeighbor.Transform(turned, transform, square, square.Rect, draw.Src, nil)
	return turned
}

// exifOrientation reads how the camera was held. It gives 0 for a file that is no JPEG, or does not say.
func exifOrientation(file []byte) (orientation uint16) {
	// Damaged metadata is no reason to refuse a picture that decodes.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: imagemeta.JPEG, Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Namespace == "IFD0" && tag.Tag == "Orientation" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}
