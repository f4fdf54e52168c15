import Foundation

extension String {
    /// The path without its last name. Foundation's own method traps on a relative path of one letter.
    package var parentFolder: String {
        dropFirst().allSatisfy { $0 == "/" } && !hasPrefix("/") ? "" : (self as NSString).deletingLastPathComponent
    }

    /// A path from this folder, without `.` and `..`.
    func appendingPath(_ path: String) -> String {
        let whole: String = path.hasPrefix("/") ? path : self + "/" + path
        let names: [Substring] = whole.split(separator: "/").reduce(into: []) { names, name in
            if name == ".." { _ = names.popLast() } else if name != "." { names.append(name) }
        }
        return "/" + names.joined(separator: "/")
    }
}
