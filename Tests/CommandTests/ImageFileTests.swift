import Foundation
import Testing
import WhirlRendering
import Workbench

/// ImageMagick and Pillow write the files.
@Suite(.serialized) struct ImageFileTests {
    let folder: Folder

    init() throws { folder = try Folder() }

    func run(_ arguments: String...) async throws {
        let program = try await Program(arguments, in: folder).finished()
        try #require(program.status == 0, "\(program.errors)")
    }

    func read(_ name: String) throws -> Bitmap { try ImageFile(path: folder.path(name)).bitmap() }

    func flat(_ pixel: Bitmap.Pixel, side: Int = 8) -> Bitmap { Bitmap(width: side, height: side) { _, _ in pixel } }

    @Test(arguments: ["jpg", "png", "webp"]) func aPhotographIsShownUpright(ending: String) async throws {
        try await run("convert", "rose:", "rose.png")
        let script = """
            from PIL import Image, ImageOps
            for orientation in range(1, 9):
                exif = Image.Exif()
                exif[0x112] = orientation
                Image.open("rose.png").save(f"{orientation}.\(ending)", exif=exif.tobytes(), lossless=True)
                upright = ImageOps.exif_transpose(Image.open(f"{orientation}.\(ending)"))
                Image.frombytes("RGB", upright.size, upright.tobytes()).save(f"upright-{orientation}.png")
            """
        try await run("/usr/bin/python3", "-c", script)
        for orientation in 1...8 {
            let picture = try read("\(orientation).\(ending)")
            #expect(picture.width == (orientation > 4 ? 46 : 70))
            #expect(try picture.resembles(read("upright-\(orientation).png")), "\(orientation)")
        }
    }

    /// The file holds sRGB's green, in Display P3's numbers.
    @Test(arguments: ["png", "jpg", "webp"]) func aProfileIsApplied(ending: String) async throws {
        let original = artworkFolder.appending(path: "display-p3.png").path
        try await run("convert", original, "-scale", "64x64", "-quality", "100", "a." + ending)
        let picture = try read("a." + ending)
        // Red is where the curve is steepest, so the rounding of a lossy format shows most in it.
        #expect(picture[9, 9].x < 24 && picture[9, 9].y > 250 && picture[9, 9].z < 12, "\(picture[9, 9])")
        #expect(try ImageFile(path: folder.path("a." + ending)).dataURL().hasPrefix("data:image/png"))
    }

    /// sRGB's red in Display P3, by CSS Color 4.
    @Test func aPNGsChromaticitiesAreApplied() async throws {
        let script = """
            import struct
            from PIL import Image, PngImagePlugin
            info = PngImagePlugin.PngInfo()
            info.add(b"cHRM", struct.pack(">8I", 31270, 32900, 68000, 32000, 26500, 69000, 15000, 6000))
            Image.new("RGBA", (8, 8), (234, 51, 35, 99)).save("a.png", pnginfo=info)
            """
        try await run("/usr/bin/python3", "-c", script)
        #expect(try read("a.png").resembles(flat([255, 0, 0, 99])))
    }

    @Test func aJPEGForPrintIsRead() async throws {
        try await run("convert", "-size", "8x8", "xc:#c04000", "-colorspace", "CMYK", "-quality", "100", "a.jpg")
        #expect(try read("a.jpg").resembles(flat([0xC0, 0x40, 0, 255])))
    }

    @Test(arguments: ["1x4", "4x2", "3x1"]) func aJPEGWithUncommonSamplingIsRead(factors: String) async throws {
        try await run("convert", "rose:", "-sampling-factor", factors, "a.jpg")
        try await run("convert", "a.jpg", "a.png")
        #expect(try read("a.jpg").resembles(read("a.png")))
    }

    @Test func aHEICFileIsRead() throws {
        let file = artworkFolder.appending(path: "red.heic").path
        #expect(try ImageFile(path: file).bitmap().resembles(flat([255, 0, 0, 255], side: 64)))
    }

    /// As an iPhone saves it, with the turn both in the container and in Exif. Its left half is sRGB's green.
    @Test func aHEICFileIsTurnedOnceAndConverted() throws {
        let picture = try ImageFile(path: artworkFolder.appending(path: "turned-display-p3.heic").path).bitmap()
        try #require(picture.width == 64 && picture.height == 96)
        #expect(picture[9, 9].x < 24 && picture[9, 9].y > 250 && picture[9, 80].y < 9, "\(picture[9, 9])")
    }

    @Test(arguments: ["png", "jpg", "webp", "heic"]) func aFileThatIsCutShortIsNamed(ending: String) async throws {
        try await run("convert", "rose:", "-scale", "64x64!", "a." + ending)
        let path = try folder.write("cut", Data(contentsOf: URL(filePath: folder.path("a." + ending))).prefix(60))
        #expect(#expect(throws: RenderError.self) { try read("cut") }?.description.contains(path) == true)
    }
}
