#!/usr/bin/env bash
# Writes the chart that formats.rs expects, in each way that programs save a picture.
# It needs ImageMagick 6 with HEIC, exiftool, avifenc and the profiles of colord-data.
set -euo pipefail
cd "$(dirname "$0")"
rm -rf charts
mkdir -p charts/{colour,grey,clear}
cd charts
profiles=/usr/share/color/icc/colord

convert \( -size 48x32 'xc:#c85046' 'xc:#5aa064' +append \) \( 'xc:#4664aa' 'xc:#e6d282' +append \) -append \
  -strip PNG24:colour/plain.png
save() { convert colour/plain.png "${@:2}" "$1"; }

save colour/baseline.jpg -quality 92 -sampling-factor 2x2
save colour/422.jpg -quality 92 -sampling-factor 2x1
save colour/progressive.jpg -interlace JPEG
save colour/cmyk.jpg -colorspace CMYK
save colour/prophoto.jpg -profile $profiles/sRGB.icc -profile $profiles/ProPhotoRGB.icc
save colour/adobe.png -profile $profiles/sRGB.icc -profile $profiles/AdobeRGB1998.icc
save PNG8:colour/palette.png
save PNG48:colour/16-bit.png
save colour/interlaced.png -interlace PNG
save colour/still.gif
save colour/animated.gif \( +clone -negate \)
save colour/lossy.webp -quality 95
save colour/lossless.webp -define webp:lossless=true
save colour/animated.webp \( +clone -negate \) -define webp:lossless=true
save BMP3:colour/24-bit.bmp -type TrueColor
save colour/rle.bmp -type Palette -compress RLE
save colour/lzw.tif -type TrueColor -compress LZW
save colour/packbits.tif -type TrueColor -compress RLE -define tiff:endian=msb
save colour/jpeg.tif -type TrueColor -depth 8 -compress JPEG
save colour/16-bit.tif -type TrueColor -depth 16 -compress Zip
save colour/palette.tif -type Palette -compress LZW
save colour/cmyk.tif -colorspace CMYK -compress Zip
save colour/tiled.tif -type TrueColor -compress Zip -define tiff:tile-geometry=32x48
save colour/planar.tif -type TrueColor -compress Zip -interlace Plane
save colour/float.tif -type TrueColor -depth 32 -define quantum:format=floating-point -compress Zip
save colour/pages.tif \( +clone -negate \) -type TrueColor -compress Zip
save colour/plain.heic -quality 90
cp colour/plain.heic colour/heic-named.jpg
avifenc --yuv 420 --range limited colour/plain.png colour/420.avif
avifenc --depth 10 colour/plain.png colour/10-bit.avif
convert colour/plain.png -rotate 90 turned.png
avifenc --irot 1 turned.png colour/turned.avif
rm turned.png

# Stored so that each EXIF orientation turns it upright.
undo=("" "" -flop "-rotate 180" -flip -transpose "-rotate 270" -transverse "-rotate 90")
for orientation in {1..8}; do
  # shellcheck disable=SC2086
  save "colour/orientation-$orientation.jpg" ${undo[orientation]} +repage
  exiftool -q -overwrite_original -n -Orientation="$orientation" -GPSLatitude=1.5 "colour/orientation-$orientation.jpg"
done
for extension in png webp tif; do
  save "colour/orientation-6.$extension" -rotate 270 -type TrueColor -compress Zip
  exiftool -q -overwrite_original -n -Orientation=6 "colour/orientation-6.$extension"
done

convert \( -size 48x32 'xc:#000' 'xc:#555' +append \) \( 'xc:#aaa' 'xc:#fff' +append \) -append -strip -depth 2 grey/2-bit.png
convert grey/2-bit.png -type Grayscale grey/plain.jpg
convert grey/2-bit.png -type Grayscale -depth 16 -compress Zip grey/16-bit.tif
convert grey/2-bit.png -type Grayscale -depth 4 -compress Zip grey/4-bit.tif
avifenc --yuv 400 grey/2-bit.png grey/plain.avif

convert \( -size 48x32 'xc:#c85046' 'xc:#0000' +append \) \( 'xc:#00000080' 'xc:#e6d282' +append \) -append \
  -strip PNG32:clear/plain.png
convert clear/plain.png -define webp:lossless=true clear/plain.webp
convert clear/plain.png -type TrueColorAlpha -compress Zip clear/plain.tif
convert clear/plain.png -type TrueColorAlpha -compress Zip -define tiff:alpha=associated clear/premultiplied.tif
avifenc clear/plain.png clear/plain.avif
