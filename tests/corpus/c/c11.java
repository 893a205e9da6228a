import java.util.*;

// rows are stored as strings directly, indexOf gives the column back
class Solution {

	public List<List<String>> solveNQueens(int n) {
		String[] templates = new String[n];
		for (int i = 0; i < n; i++) {
			char[] t = new char[n];
			Arrays.fill(t, '.');
			t[i] = 'Q';
			templates[i] = new String(t);
		}
		List<List<String>> master = new ArrayList<>();
		choose(templates, new ArrayList<>(), master);
		return master;
	}

	private void choose(String[] templates, List<String> working, List<List<String>> master) {
		if (working.size() == templates.length) {
			master.add(working);
			return;
		}
		for (String t : templates) {
			if (!goesWith(working, t)) continue;
			working.add(t);                       // choose
			choose(templates, working, master);   // explore
			working.remove(working.size() - 1);   // unchoose
		}
	}

	private boolean goesWith(List<String> working, String t) {
		int me = t.indexOf('Q');
		for (int i = 0; i < working.size(); i++) {
			int other = working.get(i).indexOf('Q');
			if (other == me || Math.abs(other - me) == working.size() - i) return false;
		}
		return true;
	}
}
