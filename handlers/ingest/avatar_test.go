package ingest_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"meaculpa/game"
	"meaculpa/handlers/ingest"
)

// banner is twice as wide as tall. Its middle square has a red, a green, a blue and a white corner, and its sides are black.
func banner() image.Image {
	picture := image.NewNRGBA(image.Rect(0, 0, 64, 32))
	corners := [2][2]color.NRGBA{{{R: 255, A: 255}, {G: 255, A: 255}}, {{B: 255, A: 255}, {R: 255, G: 255, B: 255, A: 255}}}
	for y := range 32 {
		for x := range 64 {
			if picture.Set(x, y, color.Black); x >= 16 && x < 48 {
				picture.Set(x, y, corners[y/16][(x-16)/16])
			}
		}
	}
	return picture
}

func encoded(t testing.TB, format string, picture image.Image) []byte {
	var file bytes.Buffer
	var err error
	switch format {
	case "png":
		err = png.Encode(&file, picture)
	case "gif":
		err = gif.Encode(&file, picture, nil)
	default:
		err = jpeg.Encode(&file, picture, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// heldAs puts an Exif orientation in a JPEG.
func heldAs(file []byte, order binary.AppendByteOrder, orientation uint16) []byte {
	exif := order.AppendUint32(order.AppendUint16([]byte("Exif\x00\x00"+map[bool]string{true: "MM", false: "II"}[order == binary.BigEndian]), 42), 8)
	exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(order.AppendUint16(exif, 1), 0x0112), 3), 1)
	exif = append(order.AppendUint16(exif, orientation), 0, 0, 0, 0, 0, 0)
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, exif, file[2:])
}

// cornersOf names the colours of an avatar's corners, in reading order.
func cornersOf(t *testing.T, file []byte) (names string) {
	t.Helper()
	avatar, err := ingest.Avatar(file)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := jpeg.Decode(bytes.NewReader(avatar))
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range []image.Point{{30, 30}, {225, 30}, {30, 225}, {225, 225}} {
		r, g, b, _ := picture.At(at.X, at.Y).RGBA()
		names += string("KBG?R??W"[r>>15<<2|g>>15<<1|b>>15])
	}
	return names
}

func TestAnAvatarIsTheMiddleSquareUpright(t *testing.T) {
	if got := cornersOf(t, encoded(t, "png", banner())) + cornersOf(t, encoded(t, "png", image.NewNRGBA(image.Rect(0, 0, 1, 1)))); got != "RGBW"+"WWWW" {
		t.Errorf("a banner and a clear dot: %s", got)
	}
	for i, want := range []string{"RGBW", "RGBW", "GRWB", "WBGR", "BWRG", "RBGW", "BRWG", "WGBR", "GWRB", "RGBW"} {
		order := []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian}[i%2]
		if got := cornersOf(t, heldAs(encoded(t, "jpeg", banner()), order, uint16(i))); got != want {
			t.Errorf("orientation %d: got %s, want %s", i, got, want)
		}
	}
}

func TestAnAvatarIsRefusedWithItsCause(t *testing.T) {
	whole := encoded(t, "png", banner())
	photo := encoded(t, "jpeg", banner())
	// These declare a size that their pixels do not fill, so one that is let through turns out damaged.
	declaredPNG := func(width, height uint64, depth, interlace byte) []byte {
		file := slices.Clone(whole)
		binary.BigEndian.PutUint64(file[16:], width<<32|height)
		file[24], file[28] = depth, interlace
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return file
	}
	declaredJPEG := func(width, height uint32, kind byte) []byte {
		file, frame := slices.Clone(photo), bytes.Index(photo, []byte{0xff, 0xc0})
		file[frame+1] = kind
		binary.BigEndian.PutUint32(file[frame+5:], height<<16|width)
		return file
	}
	for _, c := range []struct {
		file []byte
		want string
	}{
		{nil, "PNG o JPEG"}, {encoded(t, "gif", banner()), "PNG o JPEG"}, {whole[:len(whole)/2], "dañada"},
		{slices.Concat(whole, make([]byte, game.MaxAvatar)), "2 MB"},
		{declaredPNG(5000, 5000, 8, 0), "dañada"}, {declaredPNG(5001, 5000, 8, 0), "5001 × 5000 píxeles. Redúcela a 25 megapíxeles"},
		{declaredPNG(25_000_000, 1, 8, 0), "de lado"},
		{declaredPNG(4096, 4096, 16, 0), "admite 12 megapíxeles"}, {declaredPNG(4096, 4096, 8, 1), "admite 12 megapíxeles"},
		{declaredPNG(3000, 3000, 16, 1), "admite 6 megapíxeles"},
		{declaredJPEG(5000, 5000, 0xc0), "dañada"}, {declaredJPEG(3000, 3000, 0xc2), "admite 6 megapíxeles"},
		{slices.Concat(photo, bytes.Repeat([]byte{0xff, 0xda}, 200)), "dañada"},
	} {
		if _, err := ingest.Avatar(c.file); game.KindOf(err) == 0 || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func FuzzAvatar(f *testing.F) {
	f.Add(encoded(f, "png", banner()))
	f.Add(heldAs(encoded(f, "jpeg", banner()), binary.BigEndian, 6))
	f.Fuzz(func(t *testing.T, file []byte) {
		avatar, err := ingest.Avatar(file)
		if game.KindOf(err) != 0 {
			return
		}
		if config, err := jpeg.DecodeConfig(bytes.NewReader(avatar)); err != nil || config.Width != 256 || config.Height != 256 {
			t.Fatal(config, err)
		}
	})
}
