import WhirlSourceIndex

/// The compiler and a crash speak of a `GeneratedModule`'s copies. These methods give the user's own paths instead.
extension [SourceFile] {
    /// The user's path for the name of a copy, or nil if it is no copy's.
    func originalPath(of name: String) -> String? {
        let last: Substring = name.split(separator: "/").last ?? ""
        if let index = Int(last.filter(\.isNumber)), indices.contains(index),
            last == GeneratedModule.name(ofCopy: index)
        {
            return self[index].path
        }
        // A copy that uses `#filePath` goes by the original's full path.
        return first { $0.absolutePath == name }?.path
    }

    /// Also leaves out the notes that point into modules which the user cannot read.
    func restoringPaths(in diagnostic: Diagnostic) -> Diagnostic {
        var restored: Diagnostic = diagnostic
        if let path: String = diagnostic.place.flatMap({ originalPath(of: $0.path) }) { restored.place?.path = path }
        restored.notes = diagnostic.notes.filter { $0.place.flatMap { originalPath(of: $0.path) } != nil }
            .map(restoringPaths)
        return restored
    }
}
