package versus

import "embed"

//go:embed avatars/*.svg
var galleryFiles embed.FS

// GalleryFile gives one of the gallery's pictures, by its file name.
func GalleryFile(name string) (svg []byte, found bool) {
	svg, err := galleryFiles.ReadFile("avatars/" + name)
	return svg, err == nil
}
