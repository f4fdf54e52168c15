import CFonts
import Foundation
import WhirlGraphics

/// Finds fonts with fontconfig: by name, among a scene's files and those installed, or by the characters that they
/// have.
@MainActor
final class FontCatalog {
    /// A TrueType or OpenType font, as fontconfig describes it.
    struct Entry {
        let file: FontFile
        let familyNames: [String]
        /// Its PostScript name and its full names.
        let fontNames: [String]
        /// A percentage of the normal width.
        let width: Int
    }

    private struct Style: Hashable {
        let weight: Int
        let isItalic: Bool
        let prefersColor: Bool
    }

    /// The most files and folders that are looked at under one of a scene's folders, which may be a home folder.
    private static let searchLimit: Int = 20_000

    private var scanned: [URL: [Entry]] = [:]
    /// The installed fonts in order of preference. Their sets of characters are kept until the process ends.
    private var fallbacks: [Style: [(entry: Entry, characters: OpaquePointer)]] = [:]
    private lazy var installed: [Entry] = Self.patterns(in: FcConfigGetFonts(nil, FcSetSystem)).compactMap(Entry.init)
        .sorted { ($0.file.path, $0.file.index) < ($1.file.path, $1.file.index) }

    /// The named font, followed by the other weights and slants of its family. Case, spaces and hyphens do not count.
    func family(named name: String, in folders: [URL]) -> (files: [FontFile], installedName: String?)? {
        func folded(_ name: String) -> String { name.lowercased().filter { $0 != " " && $0 != "-" } }
        let wanted: String = folded(name)
        func relatives(in entries: [Entry]) -> [Entry]? {
            let members: [Entry] = entries.filter { $0.familyNames.map(folded).contains(wanted) }
            guard
                let named: Entry = members.min(by: { $0.irregularity < $1.irregularity })
                    ?? entries.first(where: { $0.fontNames.map(folded).contains(wanted) })
            else { return nil }
            return [named]
                + entries.filter { $0.familyNames.first == named.familyNames.first && $0.width == named.width }
        }
        for folder in folders {
            if let own: [Entry] = relatives(in: entries(under: folder)) { return (own.map(\.file), nil) }
        }
        return relatives(in: installed).map { ($0.map(\.file), $0[0].width == 100 ? $0[0].familyNames.first : nil) }
    }

    /// The installed font nearest to a style that has all of some characters.
    func font(having scalars: [Unicode.Scalar], weight: Int, isItalic: Bool, prefersColor: Bool) -> Entry? {
        let style = Style(weight: weight, isItalic: isItalic, prefersColor: prefersColor)
        if fallbacks[style] == nil { fallbacks[style] = Self.sortedFonts(for: style) }
        return fallbacks[style]?.first { font in scalars.allSatisfy { FcCharSetHasChar(font.characters, $0.value) != 0 }
        }?.entry
    }

    private static func sortedFonts(for style: Style) -> [(entry: Entry, characters: OpaquePointer)] {
        let wanted: OpaquePointer? = FcPatternCreate()
        defer { FcPatternDestroy(wanted) }
        FcPatternAddString(wanted, FC_FAMILY, style.prefersColor ? "emoji" : "sans-serif")
        FcPatternAddBool(wanted, FC_COLOR, style.prefersColor ? FcTrue : FcFalse)
        FcPatternAddInteger(wanted, FC_WEIGHT, FcWeightFromOpenType(Int32(style.weight)))
        FcPatternAddInteger(wanted, FC_SLANT, style.isItalic ? FC_SLANT_ITALIC : FC_SLANT_ROMAN)
        FcConfigSubstitute(nil, wanted, FcMatchPattern)
        FcDefaultSubstitute(wanted)
        var result: FcResult = FcResultMatch
        guard let sorted: UnsafeMutablePointer<FcFontSet> = FcFontSort(nil, wanted, FcFalse, nil, &result) else {
            return []
        }
        defer { FcFontSetDestroy(sorted) }
        return patterns(in: sorted).compactMap { pattern in
            var characters: OpaquePointer?
            guard FcPatternGetCharSet(pattern, FC_CHARSET, 0, &characters) == FcResultMatch else { return nil }
            return Entry(pattern).map { ($0, FcCharSetCopy(characters)) }
        }
    }

    private func entries(under folder: URL) -> [Entry] {
        if let known: [Entry] = scanned[folder] { return known }
        let set: UnsafeMutablePointer<FcFontSet>? = FcFontSetCreate()
        defer { FcFontSetDestroy(set) }
        // Breadth first, so that the limit leaves out what is farthest from the source.
        var paths: [String] = [folder.path]
        var next: Int = 0
        while next < min(paths.count, Self.searchLimit) {
            let path: String = paths[next]
            next += 1
            if [".ttf", ".otf", ".ttc"].contains(path.suffix(4).lowercased()) {
                FcFreeTypeQueryAll(path, .max, nil, nil, set)
            } else if let names: [String] = try? FileManager.default.contentsOfDirectory(atPath: path) {
                paths += names.sorted().filter { !$0.hasPrefix(".") }.map { path + "/" + $0 }
            }
        }
        let entries: [Entry] = Self.patterns(in: set).compactMap(Entry.init)
        scanned[folder] = entries
        return entries
    }

    private static func patterns(in set: UnsafeMutablePointer<FcFontSet>?) -> [OpaquePointer] {
        UnsafeBufferPointer(start: set?.pointee.fonts, count: Int(set?.pointee.nfont ?? 0)).compactMap(\.self)
    }
}

extension FontCatalog.Entry {
    /// Nil for other formats, and for a variable font as a whole, whose named instances have patterns of their own.
    fileprivate init?(_ pattern: OpaquePointer) {
        func strings(_ property: String) -> [String] {
            var strings: [String] = []
            var value: UnsafeMutablePointer<FcChar8>? = nil
            while FcPatternGetString(pattern, property, Int32(strings.count), &value) == FcResultMatch, let value {
                strings.append(String(cString: value))
            }
            return strings
        }
        func integer(_ property: String) -> Int32? {
            var value: Int32 = 0
            return FcPatternGetInteger(pattern, property, 0, &value) == FcResultMatch ? value : nil
        }
        guard ["TrueType", "CFF"].contains(strings(FC_FONTFORMAT).first), let path: String = strings(FC_FILE).first,
            let weight: Int32 = integer(FC_WEIGHT)
        else { return nil }
        file = FontFile(
            path: path, index: Int(integer(FC_INDEX) ?? 0), weight: Int(FcWeightToOpenType(weight)),
            isItalic: integer(FC_SLANT) ?? FC_SLANT_ROMAN != FC_SLANT_ROMAN)
        familyNames = strings(FC_FAMILY)
        fontNames = strings(FC_POSTSCRIPT_NAME) + strings(FC_FULLNAME)
        width = Int(integer(FC_WIDTH) ?? FC_WIDTH_NORMAL)
    }

    /// How far the font is from its family's regular style.
    fileprivate var irregularity: (Int, Int, Int) { (abs(width - 100), file.isItalic ? 1 : 0, abs(file.weight - 400)) }
}
