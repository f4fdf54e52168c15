import Foundation

/// A picture that was read from a file, as a display list from the origin to its natural size.
package struct Artwork: Equatable, Sendable {
    package var size: CGSize
    package var items: DisplayList

    package init(size: CGSize, items: DisplayList) {
        self.size = size
        self.items = items
    }

    package init(bitmapAt path: String, size: CGSize) {
        self.init(size: size, items: [DisplayItem(.image(file: path, size: size))])
    }
}
