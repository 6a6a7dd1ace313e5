#!/usr/bin/env bash
# Writes the chart that formats.rs expects, in each way that programs save a picture.
# It needs ImageMagick 6 with HEIC, exiftool, avifenc, cjxl, tiffcp, jpegtran, vips
# and the profiles of colord-data.
set -euo pipefail
cd "$(dirname "$0")"
rm -rf charts
mkdir -p charts/{colour,grey,clear,odd}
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

# The chart is stored so that each EXIF orientation turns it upright.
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

# The container's own turn overrules EXIF, even when it is none.
save colour/turned-in-exif-only.heic -rotate 270 -quality 90
cp colour/turned.avif colour/turned-in-exif-too.avif
avifenc --irot 0 colour/plain.png colour/unturned-despite-exif.avif
exiftool -q -overwrite_original -n -EXIF:Orientation=6 colour/*-exif*

save colour/adobe-in-exif.jpg -profile $profiles/sRGB.icc -profile $profiles/AdobeRGB1998.icc -strip
convert colour/adobe-in-exif.jpg -compress Zip colour/adobe-in-exif.tif
cp colour/baseline.jpg colour/uncalibrated.jpg
cp colour/prophoto.jpg colour/profile-despite-exif.jpg
exiftool -q -overwrite_original -n -EXIF:ColorSpace=65535 -InteropIndex=R03 colour/adobe-in-exif.* colour/profile-despite-exif.jpg
exiftool -q -overwrite_original -n -EXIF:ColorSpace=65535 colour/uncalibrated.jpg

save PNG48:colour/gamma-1.png -colorspace RGB
save PNG48:colour/gamma-1-interlaced.png -colorspace RGB -interlace PNG
save PNG8:colour/gamma-1-palette.png -colorspace RGB
# ImageMagick's own Lab has the wrong white.
vips icc_import colour/plain.png lab.v --input-profile $profiles/sRGB.icc
vips Lab2LabQ lab.v 'colour/lab.tif[compression=deflate,strip]'
tiffcp -f lsb2msb colour/lzw.tif colour/low-bit-first.tif
tiffcp -8 colour/palette.tif colour/big-palette.tif
save BMP2:colour/os2-first.bmp -type Palette

cjxl colour/plain.png colour/lossy.jxl -d 0.5
cjxl colour/plain.png colour/lossy-modular.jxl -d 0.5 -m 1
cjxl colour/plain.png colour/container.jxl -d 0 --container=1
cjxl colour/gamma-1.png colour/linear-16-bit.jxl -d 0
cjxl colour/adobe.png colour/adobe.jxl -d 0
cjxl colour/adobe.png colour/adobe-lossy.jxl -d 0.5
convert colour/animated.gif -set delay 10 slow.gif
cjxl slow.gif colour/animated.jxl -d 0
cjxl colour/orientation-6.jpg colour/from-turned-jpeg.jxl

convert \( -size 48x32 'xc:#000' 'xc:#555' +append \) \( 'xc:#aaa' 'xc:#fff' +append \) -append -strip -depth 2 grey/2-bit.png
convert grey/2-bit.png -type Grayscale grey/plain.jpg
convert grey/2-bit.png -type Grayscale -depth 16 -compress Zip grey/16-bit.tif
convert grey/2-bit.png -type Grayscale -depth 4 -compress Zip grey/4-bit.tif
avifenc --yuv 400 grey/2-bit.png grey/plain.avif
cjxl grey/2-bit.png grey/lossless.jxl -d 0
cjxl grey/2-bit.png grey/lossy.jxl -d 0.5

convert \( -size 48x32 'xc:#c85046' 'xc:#0000' +append \) \( 'xc:#00000080' 'xc:#e6d282' +append \) -append \
  -strip PNG32:clear/plain.png
convert clear/plain.png -define webp:lossless=true clear/plain.webp
convert clear/plain.png -type TrueColorAlpha -compress Zip clear/plain.tif
convert clear/plain.png -type TrueColorAlpha -compress Zip -define tiff:alpha=associated clear/premultiplied.tif
avifenc clear/plain.png clear/plain.avif
cjxl clear/plain.png clear/lossless.jxl -d 0
cjxl clear/plain.png clear/lossy.jxl -d 0.5
convert clear/plain.png -colorspace RGB PNG64:clear/gamma-1.png

# These each have a test of their own.
save odd/fax-4.tif -threshold 50% -type Bilevel -compress Group4
tiffcp -f lsb2msb odd/fax-4.tif odd/fax-4-low-bit-first.tif
tiffcp -c g3 odd/fax-4.tif odd/fax-3.tif
save large.png -scale 1800x1600!
cjxl large.png odd/several-tiles.jxl -d 2
convert clear/plain.png -scale 1700x100! PNG32:large.png
cjxl large.png odd/wide-and-clear.jxl -d 1
exiftool -DateTimeOriginal='2024:07:15 12:34:56' -o dated.jpg colour/baseline.jpg
cjxl dated.jpg odd/compressed-exif.jxl
exiftool -DateTimeOriginal='2024:07:15 12:34:56' -o odd/plain-exif.jxl colour/container.jxl
# Read as PQ, the chart's own colours would lie far outside sRGB.
save PNG24:odd/muted.png -modulate 80,15
convert odd/muted.png -depth 16 pq.ppm
cjxl pq.ppm odd/pq.jxl -d 0 -x color_space=RGB_D65_202_Rel_PeQ
cjxl pq.ppm odd/pq-lossy.jxl -d 0.3 --intensity_target=10000 -x color_space=RGB_D65_202_Rel_PeQ
avifenc --cicp 9/16/9 odd/muted.png odd/pq.avif
convert -seed 1 -size 96x64 plasma: -strip -quality 80 odd/busy.jpg
jpegtran -progressive odd/busy.jpg >odd/busy-progressive.jpg
jpegtran -restart 1 odd/busy.jpg >odd/busy-restarts.jpg
jpegtran -progressive -restart 1 odd/busy.jpg >odd/busy-progressive-restarts.jpg
jpegtran -scans <(echo '0; 1; 2;') odd/busy.jpg >odd/busy-three-scans.jpg

# The references of the alpha's grid, item 4, give way to one from each of its tiles to the colour's.
convert clear/plain.png -scale 128x64! PNG32:wide.png
avifenc --grid 2x1 wide.png odd/alpha-grid.avif
perl -0777 -pe 's/dimg\0\x04\0\x02\0\x05\0\x06/auxl\0\x05\0\x02\0\x02\0\x02/ or die;
  s/auxl\0\x04\0\x01\0\x01/auxl\0\x06\0\x01\0\x03/ or die' \
  odd/alpha-grid.avif >odd/alpha-per-tile.avif
rm dated.jpg lab.v slow.gif large.png pq.ppm wide.png
