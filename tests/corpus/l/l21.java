import java.io.*;

public class Main {

  // counts like an odometer in base n, returns false when it rolls over
  static boolean tick(int[] wheel) {
    for (int w = wheel.length - 1; w >= 0; w--) {
      wheel[w] = (wheel[w] + 1) % wheel.length;
      if (wheel[w] != 0) return true;
    }
    return false;
  }

  static boolean peaceful(int[] wheel) {
    for (int a = 1; a < wheel.length; a++)
      for (int b = 0; b < a; b++) {
        int diff = wheel[a] - wheel[b];
        if (diff == 0 || diff == a - b || diff == b - a) return false;
      }
    return true;
  }

  public static void main(String args[]) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int n = Integer.parseInt(br.readLine().trim());
    int[] wheel = new int[n];
    boolean more = true;

    while (more) {
      if (!peaceful(wheel)) {
        //System.out.println("nope");
        continue;
      }
      for (int w : wheel) {
        for (int k = 0; k < n; k++) System.out.print(k == w ? "Q " : ". ");
        System.out.println();
      }
      System.out.println();
      more = tick(wheel);
    }
  }
}
