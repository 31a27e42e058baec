package game

import "slices"

const (
	// AvatarPrefix starts the address of every avatar. Its file name follows.
	AvatarPrefix = "/avatares/"
	// MaxAvatar is the largest picture that can be uploaded, in bytes.
	MaxAvatar = 2 << 20
)

// GalleryAvatar is a picture that comes with the program.
type GalleryAvatar struct {
	URL  string
	Name Text
}

// Gallery lists them.
func Gallery() []GalleryAvatar {
	entry := func(file string, name Text) GalleryAvatar { return GalleryAvatar{AvatarPrefix + file + ".svg", name} }
	return []GalleryAvatar{
		entry("buho", Say("Búho")), entry("zorro", Say("Zorro")), entry("gato", Say("Gato")), entry("rana", Say("Rana")),
		entry("dragon", Say("Dragón")), entry("limo", Say("Limo")), entry("fantasma", Say("Fantasma")), entry("calavera", Say("Calavera")),
		entry("mago", Say("Mago")), entry("yelmo", Say("Yelmo")), entry("seta", Say("Seta")), entry("mimico", Say("Mímico")),
	}
}

// CheckAvatarURL refuses any address but the gallery's, so that no page loads a picture from elsewhere.
func CheckAvatarURL(address string) error {
	if !slices.ContainsFunc(Gallery(), func(a GalleryAvatar) bool { return a.URL == address }) {
		return RefuseField("avatarUrl", "Elige un avatar de la galería, como %s, o sube una imagen.", Gallery()[0].URL)
	}
	return nil
}

// AvatarTooLarge refuses an upload of more than MaxAvatar.
func AvatarTooLarge() error {
	return InField("file", Refuse(TooLarge, "La imagen pasa del límite de %d MB.", MaxAvatar>>20))
}
